/** Lets the page be installed, and work offline. The worker's scope is this page alone. */
export async function offerInstallation(language?: string): Promise<void> {
  const manifest = document.createElement('link');
  manifest.rel = 'manifest';
  manifest.href = 'play/app.webmanifest';
  document.head.append(manifest);
  const worker = language ? `play-worker.js?lang=${language}` : 'play-worker.js';
  try {
    await navigator.serviceWorker.register(worker, { scope: location.pathname });
  } catch (error) {
    // Plain http:, a private window or the site's policy. The game plays all the same.
    console.info('This page will not work offline.', error);
  }
}
