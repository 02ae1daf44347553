import { REASONS as CORE_REASONS } from '../core/reasons.js';
import { REASONS } from './reasons.js';
import { errorPhrases, type Phrases } from './translate.js';

/** The texts that both games use. */
export const SHARED_PHRASES = {
  toolbar: ['Game commands', 'Commandes du jeu'],
  menu: ['Menu', 'Menu'],
  start: ['Start', 'Lancer'],
  pause: ['Pause', 'Pause'],
  resume: ['Resume', 'Reprendre'],
  paused: ['Paused', 'En pause'],
  'new-game': ['New game', 'Nouvelle partie'],
  'play-again': ['Play again', 'Rejouer'],
  quit: ['Quit', 'Quitter'],
  about: ['About and rules', 'À propos et règles'],
  credits: [
    'Version {version}, by the pond-and-maze authors.',
    'Version {version}, par les auteurs de pond-and-maze.',
  ],
  sound: ['Sound', 'Son'],
  download: ['Download this game', 'Télécharger la partie'],
  open: ['Open a saved game', 'Ouvrir une sauvegarde'],
  loaded: ['Game loaded.', 'Partie chargée.'],
  close: ['Close', 'Fermer'],
  rules: ['Rules', 'Règles'],
  square: ['Row {row}, column {column}', 'Ligne {row}, colonne {column}'],
  'side.N': ['north', 'nord'],
  'side.E': ['east', 'est'],
  'side.S': ['south', 'sud'],
  'side.W': ['west', 'ouest'],
  replay: ['Replay', 'Revoir'],
  'replay.back': ['Step back', 'Reculer'],
  'replay.forward': ['Step forward', 'Avancer'],
  'replay.watch': ['Watch', 'Lecture'],
  'replay.position': [
    'Replay: action {count} of {total}',
    'Rediffusion : action {count} sur {total}',
  ],
  stale: ['This game went on in another tab', 'La partie a continué dans un autre onglet'],
  'stale.load': ['Load that one', 'Charger l’autre'],
  'stale.keep': ['Keep this one', 'Garder celle-ci'],
  ...errorPhrases(
    { ...CORE_REASONS, ...REASONS },
    {
      'bad-action': 'Ce n’est pas une action de ce jeu.',
      'bad-option': 'Valeur incorrecte pour « {name} » : {value}. Valeurs acceptées : {accepts}.',
      'not-started': 'La partie n’a pas commencé.',
      paused: 'La partie est en pause.',
      'game-over': 'La partie est terminée.',
      'not-json': 'Ce n’est pas une sauvegarde : le texte n’est pas du JSON.',
      'cut-short': 'Cette sauvegarde est tronquée : il en manque la fin.',
      'not-a-save': 'Ce n’est pas une sauvegarde : « {name} » est absent ou incorrect.',
      'other-game': 'Cette sauvegarde vient d’un autre jeu : {value}.',
      'newer-format':
        'Cette sauvegarde a un format ({value}) plus récent que celui de cette version ({limit}).',
      'illegal-action': 'L’action {number} enfreint cette règle : {cause}',
      'too-large': 'Une sauvegarde ne peut pas dépasser {limit} Mo.',
      'too-many-actions': 'Une partie ne peut pas dépasser {limit} actions.',
      'storage-failed':
        'Le stockage du navigateur est bloqué ou plein : la partie n’est pas conservée.',
      'storage-unreadable':
        'Une partie conservée n’a pas pu être ouverte et a été mise de côté. {cause}',
      'file-unreadable': 'Ce fichier n’a pas pu être lu.',
    },
  ),
} satisfies Phrases;

export type SharedKey = keyof typeof SHARED_PHRASES;
