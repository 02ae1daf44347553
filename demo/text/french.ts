import type { Text } from './english.js';

export const FRENCH: Text = {
  navigation: 'Pages',
  pages: { play: 'Jouer', embed: 'Intégrer', edit: 'Créer', inspect: 'Inspecter' },
  themes: {
    auto: 'Thème\u00a0: automatique',
    light: 'Thème\u00a0: clair',
    dark: 'Thème\u00a0: sombre',
  },
  chooseGame: 'Jeu',
  licence: 'Logiciel libre sous licence MIT. Les jeux n’utilisent ni compte, ni cookie, ni réseau.',
  independence:
    'Labyrinthe s’inspire du jeu de société édité par Ravensburger. Ce projet n’est ni affilié à Ravensburger ni approuvé par cet éditeur, et ne reprend aucune de ses illustrations.',

  play: {
    title: 'Deux petits jeux pour toutes les pages web',
    lead: 'Jouez-y ici, puis ajoutez-les à votre site avec une seule balise script.',
    frog: 'Traversez la mare en moins d’une minute. Les nénuphars coulent, et tous ne réussissent pas aux grenouilles.',
    maze: 'Poussez une rangée, ouvrez un passage et trouvez vos trésors avant les autres. De un à quatre joueurs, ou contre des robots.',
    skin: 'Style arcade',
    skinNote: 'Le style arcade, dessins compris, n’est fait que de variables CSS.',
    toEmbed: 'Ajouter un jeu à votre site',
    toInspect: 'Voir comment ils marchent',
  },

  embed: {
    title: 'Un jeu à votre façon',
    lead: 'Choisissez les règles et les couleurs, essayez le résultat, puis copiez le code.',
    options: 'Partie',
    players: 'Joueurs',
    looks: 'Apparence',
    more: 'Autres options',
    preview: 'Aperçu',
    player: (number) => `Joueur ${number}`,
    playerName: (number) => `Nom ${number}`,
    namesHint: 'Les noms sont facultatifs et ne peuvent pas contenir de virgule.',
    seats: {
      human: 'Humain',
      easy: 'Robot débutant',
      medium: 'Robot confirmé',
      hard: 'Robot expert',
      empty: 'Personne',
    },
    colours: {
      '--game-background': 'Fond',
      '--game-surface': 'Panneaux',
      '--game-text': 'Texte',
      '--game-accent': 'Accent',
      '--pond-water': 'Eau',
      '--pond-frog': 'Grenouille',
      '--maze-wall': 'Murs',
      '--maze-floor': 'Sol',
    },
    resetColours: 'Rétablir les couleurs',
    faint: 'Le texte est difficile à lire sur ces couleurs.',
    autostart: 'Démarrer sans attendre un clic',
    takeaway: 'Ajoutez-le à votre page',
    hostIt:
      'Déposez ce fichier sur votre site, dans le même dossier que votre page. Tout le jeu s’y trouve.',
    download: (file) => `Télécharger ${file}`,
    pasteIt: 'Collez ceci là où le jeu doit apparaître.',
    copy: 'Copier le code',
    copied: 'Code copié.',
    copyByHand:
      'Le navigateur a refusé la copie. Le code est sélectionné\u00a0: copiez-le vous-même.',
  },

  fields: {
    size: { label: 'Taille de la mare' },
    rules: {
      label: 'Règles',
      classic: 'Classique',
      fair: 'Équitable',
      still: 'Mare tranquille',
      easy: 'Facile',
      junior: 'Junior',
    },
    pace: { label: 'Rythme', 1: 'Normal', 2: 'Lent', 4: 'Très lent' },
    puzzle: {
      label: 'Mode',
      '': 'Partie entière',
      1: 'Énigme, 1 tour',
      2: 'Énigme, 2 tours',
      3: 'Énigme, 3 tours',
    },
    cards: { label: 'Trésors par joueur', '': 'Automatique' },
    targets: { label: 'Objectifs', open: 'Visibles', secret: 'Secrets' },
    layout: { label: 'Disposition', classic: 'Classique', random: 'Au hasard', fixed: 'Fixe' },
    orientation: { label: 'Orientation', random: 'Au hasard', fixed: 'Fixe' },
    treasures: {
      label: 'Place des trésors',
      'off-start': 'Hors des départs',
      anywhere: 'Partout',
      fixed: 'Fixes',
    },
    deal: { label: 'Distribution', random: 'Au hasard', fixed: 'Fixe' },
    pushable: { label: 'Rangées mobiles', odd: 'Une sur deux', all: 'Toutes' },
    reverse: { label: 'Poussée inverse', forbidden: 'Interdite', allowed: 'Permise' },
    theme: { label: 'Thème', auto: 'Automatique', light: 'Clair', dark: 'Sombre' },
    lang: { label: 'Langue', '': 'De la page', en: 'English', fr: 'Français' },
    sound: { label: 'Son', off: 'Coupé', on: 'Activé' },
    seed: {
      label: 'Graine',
      hint: 'Vide\u00a0: une nouvelle partie à chaque fois. «\u00a0daily\u00a0»\u00a0: la même pour tout le monde, chaque jour.',
    },
    persist: {
      label: 'Clé de sauvegarde',
      hint: 'Avec une clé, le navigateur garde la partie d’une visite à l’autre.',
    },
  },

  edit: {
    title: 'Créez votre casse-tête',
    lead: 'Dessinez un labyrinthe ou une mare, voyez s’il y a une solution, et copiez sa balise.',
  },

  inspect: {
    title: 'Le diagramme d’états en direct',
    lead: 'Jouez, ou cliquez sur un événement pour l’envoyer. Choisissez-en un passé pour revoir la partie.',
    reading: 'Lire le diagramme',
    legend: [
      ['événement [garde]', 'La flèche est suivie sur cet événement, si la garde est vraie.'],
      ['/ action', 'Ce que la machine fait au passage.'],
      ['événement → état', 'Écrit dans une boîte\u00a0: vaut partout dans cette boîte.'],
      ['always', 'N’attend aucun événement.'],
      ['invoke', 'Un acteur qui tourne tant que l’état est actif.'],
      ['● ◉', 'Le début d’une boîte, et sa fin.'],
      ['╌╌╌', 'Les boîtes en pointillés sont parallèles\u00a0: toutes sont actives à la fois.'],
      ['▭', 'Un événement encadré de bleu peut être envoyé. Cliquez dessus.'],
      [
        'shell, game, ui',
        'Trois acteurs\u00a0: menus, sauvegardes et temps\u00a0; tours de jeu\u00a0; indices et scores.',
      ],
    ],
    stately: 'L’inspecteur de Stately',
    statelyNote:
      'Les auteurs de XState ont aussi leur inspecteur. Ce bouton ouvre une page hébergée sur stately.ai et lui transmet les événements et les états de cette partie. Rien n’est chargé avant votre clic.',
    statelyButton: 'Ouvrir l’inspecteur hébergé',
    opened: 'L’inspecteur est ouvert dans une autre fenêtre.',
    blocked:
      'Le navigateur a bloqué la nouvelle fenêtre. Autorisez les fenêtres pour ce site, puis réessayez.',
    failed:
      'L’inspecteur n’a pas pu être chargé. Vérifiez la connexion, puis rechargez cette page.',
  },
};
