// State, event and guard names are code, and stay as the machine spells them.
import type { Phrases, Translator } from '../widget/translate.js';

export const PHRASES = {
  title: ['Statechart inspector: {id}', 'Inspecteur de diagramme d’états\u00a0: {id}'],
  noName: [
    'Give this inspector a “for” attribute with the id of a game.',
    'Donnez à cet inspecteur un attribut «\u00a0for\u00a0» portant l’identifiant d’un jeu.',
  ],
  notFound: [
    'No element has the id “{id}”.',
    'Aucun élément n’a l’identifiant «\u00a0{id}\u00a0».',
  ],
  noActor: [
    'The element “{id}” is not a game, or its script has not loaded.',
    'L’élément «\u00a0{id}\u00a0» n’est pas un jeu, ou son script n’est pas chargé.',
  ],
  noChart: [
    'There is no drawing of the statechart “{name}”.',
    'Il n’existe pas de dessin du diagramme «\u00a0{name}\u00a0».',
  ],
  chart: ['Statechart of {name}', 'Diagramme d’états de {name}'],
  zoomIn: ['Zoom in', 'Agrandir'],
  zoomOut: ['Zoom out', 'Réduire'],
  wholeChart: ['Show the whole chart', 'Voir tout le diagramme'],
  live: ['Live', 'En direct'],
  past: ['At event {number}', 'À l’événement {number}'],
  events: ['Events', 'Événements'],
  hideTicks: ['Hide ticks', 'Sans tics'],
  joined: ['inspector attached', 'inspecteur branché'],
  ignored: ['ignored', 'ignoré'],
  changes: ['What changed', 'Ce qui a changé'],
  noChanges: [
    'This event left the context as it was.',
    'Cet événement n’a pas modifié le contexte.',
  ],
  noEvent: [
    'Play, and each event’s changes will appear here.',
    'Jouez\u00a0: les effets de chaque événement s’afficheront ici.',
  ],
  absent: ['none', 'rien'],
  moreChanges: [
    { one: 'and 1 more change', other: 'and {count} more changes' },
    { one: 'et 1 autre changement', other: 'et {count} autres changements' },
  ],
  context: ['Context', 'Contexte'],
} as const satisfies Phrases;

export type Say = Translator<keyof typeof PHRASES>;
