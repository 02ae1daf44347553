/**
 * The component tests whose result depends on the engine: layout, drawing, input and the page's
 * APIs. The others test our own logic, which one engine is enough for.
 */
export const CROSS_ENGINE_FILES = [
  'whole-games',
  'core/engines',
  'editor/editing',
  'grenouilloland/{controls,drawing}',
  'inspector/placement',
  'labyrinthe/{board,drawing,motion,sizes}',
  'levels/tutorial',
  'locales/fetched',
  'widget/{carousel,fit,host-page,key-layouts,keyboard,language,legibility,lifecycle}',
  'widget/{links,saves,sound,stray-inputs,touch,translator}',
].map((name) => `test/browser/${name}.test.ts`);
