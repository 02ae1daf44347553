const LINKS = {
  manifest: 'play/app.webmanifest',
  icon: 'play/icon-192.png',
  'apple-touch-icon': 'play/icon-192.png',
};

/** These are not in the markup, because a frame has no use for them, and its policy may forbid them. */
export function linkManifestAndIcons(): void {
  for (const [rel, href] of Object.entries(LINKS)) {
    document.head.append(Object.assign(document.createElement('link'), { rel, href }));
  }
}

/** Lets the page be installed, and work offline. The worker's scope is this page alone. */
export async function offerInstallation(language?: string): Promise<void> {
  const worker = language ? `play-worker.js?lang=${language}` : 'play-worker.js';
  try {
    await navigator.serviceWorker.register(worker, { scope: location.pathname });
  } catch (error) {
    // Plain http:, a private window or the site's policy. The game plays all the same.
    console.info('This page will not work offline.', error);
  }
}
