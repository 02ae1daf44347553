// French for the tutorials, the levels and the daily, which is fetched with them.
import type { Translation } from '../../widget/translate.js';
import type * as en from './en.js';

export const shared: Translation<keyof typeof en.shared> = {
  'lesson.of': 'Étape {number} sur {total}',
  'lesson.cue': 'À toi\u00a0: {cue}.',
  'lesson.walk': 'Le chemin est ouvert\u00a0: marche jusqu’à ton objectif.',
  'lesson.astray': 'Pas par là, mais ce n’est pas grave. Essaie encore.',
  'lesson.done': 'Bravo\u00a0!',
  'lesson.next': 'Suite',
  'tutorial.skip': 'Passer',
  'tutorial.done': 'À toi de jouer\u00a0!',
  'tutorial.play': 'Jouer',

  level: 'Niveau {number}',
  'level.of': 'Niveau {number} sur {total}',
  'level.tool': 'Niveau {number}\u00a0: voir tous les niveaux',
  'level.next': 'Niveau suivant',
  'level.play': 'Jouer le niveau {number}',
  'levels.all': 'Les niveaux',
  'levels.summary': 'Réussis\u00a0: {solved} sur {total}. Étoiles\u00a0: {stars} sur {most}.',
  'levels.done': 'Tout est réussi\u00a0! Étoiles\u00a0: {stars} sur {most}.',
  'levels.assisted': 'Réussi avec un indice, une annulation ou la solution',
  mark: { one: '{count} étoile sur 3', other: '{count} étoiles sur 3' },
  'mark.assisted': {
    one: '{count} étoile sur 3, avec de l’aide',
    other: '{count} étoiles sur 3, avec de l’aide',
  },

  daily: 'Défi nº\u00a0{number}',
  'daily.shared': '{title}, défi du jour nº\u00a0{number}',
  'daily.with-streak': '{title} · série de {count}',
  'daily.note':
    'Jour {number} sur 7\u00a0: c’est plus dur jusqu’à dimanche. Ton premier essai est ton résultat.',
  'daily.past': 'Un jour passé. Il ne change pas tes résultats.',
  'daily.results': 'Résultats',
  'daily.today': 'Défi du jour',
  'daily.wait': 'Le prochain arrive dans {hours}\u00a0h {minutes}\u00a0min.',
  'daily.chart': 'Les deux dernières semaines. Choisis un jour pour y jouer.',
  'daily.earlier': 'Un jour plus ancien',
  'daily.play': 'Jouer',
  day: '{date}\u00a0: {outcome}',
  'day.none': 'pas joué',
  'day.lost': 'pas réussi',
  'day.retried': 'réussi après le premier essai',
  'day.late': 'réussi un autre jour',
  'stats.played': 'Joués',
  'stats.won': 'Du premier coup',
  'stats.streak': 'Série',
  'stats.bestStreak': 'Meilleure série',

  'progress.export': 'Exporter mes progrès',
  'progress.import': 'Importer des progrès',
  'progress.imported': 'Ces progrès ont été ajoutés aux tiens.',
  'error.not-progress': 'Ce fichier n’est pas un export de progrès, ou il est abîmé.',
  'error.progress-other-game': 'Ces progrès viennent d’un autre jeu.',
  'error.progress-newer': 'Ces progrès ont été exportés par une version plus récente.',
};

export const grenouilloland: Translation<keyof typeof en.grenouilloland> = {
  'lesson.1': 'Rejoins la fleur\u00a0: touche le nénuphar voisin ou utilise les flèches.',
  'lesson.2': 'Les nénuphars rétrécissent puis coulent\u00a0: passe par les grands.',
  'lesson.3': 'Le rose nourrit et donne une vie, le rouge dope et la double.',
  'lesson.4': 'Le jaune ôte la moitié de la vie. Un second tue, sauf si tu manges.',
  'lesson.5': 'En course, un rouge peut doper ou tuer\u00a0: fais le tour.',
  'lesson.6': 'Le temps file dès ton premier saut\u00a0: ne traîne pas\u00a0!',
  'chapter.1': 'Ça coule',
  'chapter.1.note':
    'Les nénuphars vieillissent au fil des sauts, et les petits coulent. Choisis un chemin qui tiendra.',
  'chapter.2': 'Le grand tour',
  'chapter.2.note': 'Chaque nénuphar rose donne une vie. Trois étoiles demandent un détour.',
  'chapter.3': 'Manger, puis doubler',
  'chapter.3.note':
    'Le dopant double ta vie\u00a0: gagnes-en d’abord. Évite les nénuphars mortels.',
  'chapter.4': 'Demi-tour',
  'chapter.4.note': 'Un nénuphar déjà utilisé te porte encore. Vas-y, puis reviens.',
  'chapter.5': 'Le poison',
  'chapter.5.note': 'Le poison ôte la moitié de ta vie, et pourtant le meilleur chemin y passe.',
  'chapter.6': 'Le remède',
  'chapter.6.note': 'Un second poison tue une grenouille malade. Trouve un remède entre les deux.',
};

export const labyrinthe: Translation<keyof typeof en.labyrinthe> = {
  'lesson.1': 'Marche jusqu’au diamant\u00a0: touche-le ou utilise les flèches.',
  'lesson.2': 'Pousse la tuile sur une flèche pour relier les couloirs.',
  'lesson.3': 'Tourne la tuile avant de pousser\u00a0: touche-la ou tape R.',
  'lesson.4': 'Pousse ta propre ligne, et elle t’emporte avec elle.',
  'lesson.5': 'Poussé hors du plateau, ton pion revient de l’autre côté.',
  'lesson.6': 'Tous tes trésors trouvés, rentre chez toi pour gagner.',
  'chapter.1': 'La bonne poussée',
  'chapter.1.note': 'Trouve la poussée qui ouvre un chemin, puis marche jusqu’au trésor.',
  'chapter.2': 'Tourner la tuile',
  'chapter.2.note': 'La tuile supplémentaire fait partie du chemin, une fois bien tournée.',
  'chapter.3': 'Se laisser porter',
  'chapter.3.note':
    'Tu as maintenant deux tours. Place-toi sur une ligne qui glisse, et elle t’emporte.',
  'chapter.4': 'Par-dessus bord',
  'chapter.4.note': 'Pousse ton pion hors du plateau, et il revient de l’autre côté.',
  'chapter.5': 'Rapporter le trésor',
  'chapter.5.note': 'Pousse le trésor hors du plateau, puis remets-le à ta portée.',
  'chapter.6': 'Trois tours d’avance',
  'chapter.6.note':
    'Aucun chemin ne s’ouvre d’un coup. Fais-en un bout après une poussée, et attends.',
};
