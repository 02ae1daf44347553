import type { Plugin } from 'vite';
import { buildEmbed, type Embed } from './embed.js';
import { EMBED_NAMES, type EmbedName } from './entries.js';

/** Answers `embed/NAME.js` on the development server with the real file, built when first asked. */
export const serveEmbeds = (): Plugin => ({
  name: 'serve-embeds',
  configureServer({ middlewares, watcher }) {
    const built = new Map<EmbedName, Promise<Embed>>();
    watcher.on('change', () => built.clear());
    middlewares.use('/embed', (request, response, next) => {
      const name = EMBED_NAMES.find((known) => request.url?.split('?')[0] === `/${known}.js`);
      if (!name) return next();
      const embed = built.get(name) ?? buildEmbed(name);
      built.set(name, embed);
      embed.then(
        ({ text }) => response.setHeader('Content-Type', 'text/javascript').end(text),
        next,
      );
    });
  },
});
