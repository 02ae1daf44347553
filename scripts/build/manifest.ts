// custom-elements.json, from which editors and documentation tools learn the elements' interface.
import * as analyzer from '@custom-elements-manifest/analyzer';
// @ts-expect-error: the analyzer publishes its Lit plugin without types.
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { readdirSync, readFileSync } from 'node:fs';
import type TypeScript from 'typescript';
import { attributeOf } from '../../src/widget/settings.js';
import { fromRoot } from './entries.js';

export const MANIFEST = 'dist/custom-elements.json';

interface Named {
  name: string;
  description?: string;
}

interface Member extends Named {
  kind: 'field' | 'method';
  type?: { text: string };
  privacy?: string;
  static?: boolean;
}

export interface Declaration extends Named {
  tagName?: string;
  members?: Member[];
  attributes?: (Named & { fieldName?: string })[];
  events?: Named[];
  cssParts?: Named[];
  cssProperties?: Named[];
}

export interface Manifest {
  modules: { path: string; declarations: Declaration[] }[];
}

// The analyzer's published types leave out both, and it needs its own version of TypeScript.
const { create, ts } = analyzer as unknown as {
  create(options: { modules: TypeScript.SourceFile[]; plugins: unknown[] }): Manifest;
  ts: typeof TypeScript;
};

/** The files that declare or define an element. */
const sourcePaths = (): string[] =>
  readdirSync(fromRoot('src'), { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => /(element|index)\.ts$/.test(path) && !path.startsWith('src/auto/'))
    .sort();

function parse(path: string): TypeScript.SourceFile {
  // The analyzer knows only the standard call, which `define` wraps.
  const code = readFileSync(fromRoot(path), 'utf8').replace(
    /^define\(/gm,
    'customElements.define(',
  );
  // Named as it is published, so that paths lead somewhere and imports match their modules.
  const published = path.replace(/^src(.*)\.ts$/, 'dist/lib$1.js');
  return ts.createSourceFile(published, code, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
}

/** An internal field that a constructor sets comes back into the list, but without its type. */
const isPublic = (member: Member): boolean =>
  (member.privacy ?? 'public') === 'public' &&
  !member.static &&
  (member.kind === 'method' || member.type !== undefined);

/** The manifest, read from the source, so that tests need no build to check the docs against it. */
export function describeElements(): Manifest {
  const manifest = create({ modules: sourcePaths().map(parse), plugins: litPlugin() });
  for (const declaration of manifest.modules.flatMap(({ declarations }) => declarations)) {
    declaration.members = declaration.members?.filter(isPublic);
    for (const attribute of declaration.attributes ?? []) {
      attribute.fieldName ??= declaration.members?.find(
        ({ name }) => attributeOf(name) === attribute.name,
      )?.name;
    }
  }
  // The analyzer starts the paths of imported modules with a slash, and no others.
  return JSON.parse(JSON.stringify(manifest).replaceAll('"/dist/lib/', '"dist/lib/'));
}
