// Every screen of both games, reached by script so that it can be had in any language.
import { isWalledIn } from '../../src/labyrinthe/rules/apply.js';
import { after, bestTurn, maze, N1, seedWhere } from './maze-support.js';
import { hop, pond, seedWith, stopTime, tick, win } from './pond-support.js';
import { all, part, settle } from './support.js';

const FREE = seedWhere({}, (game) => !isWalledIn(after(game, [N1])));
const POND = `seed="${seedWith('food', 'poison')}"`;
const TABLE = `seed="${FREE}" seats="human human easy hard"`;

const start = (game) => game.start();
const use = (name) => (game) => part(game, name).click();
const push = (game) => game.play(N1);
const badSave = (game) => game.load('not a save');
const finish = (game) => {
  while (game.status === 'running') bestTurn(game).forEach((action) => game.play(action));
};

const reach =
  (open, attributes, ...steps) =>
  async (more = '') => {
    const game = await open(`${attributes} ${more}`);
    for (const step of steps) {
      await step(game);
      await settle();
    }
    return game;
  };
const inPond = (attributes, ...steps) =>
  reach((text) => pond(text).then(stopTime), attributes, ...steps);
const inMaze = (attributes, ...steps) => reach(maze, attributes, ...steps);

export const STATES = {
  'the idle pond': inPond(POND),
  'a sick frog': inPond(POND, start, (game) => hop(game, 'NN')),
  'the last seconds': inPond(POND, start, (game) => tick(game, 52)),
  'a large pond': inPond('size="12"', start),
  'the paused pond': inPond(POND, start, (game) => game.pause()),
  'the pond’s menu': inPond(POND, use('menu-button')),
  'the pond’s rules': inPond(POND, use('about')),
  'a won pond': inPond('seed="reed" rules="fair"', start, win),
  'a lost pond': inPond(POND, start, (game) => tick(game, 60)),
  'the pond’s replay': inPond('seed="reed" rules="fair"', start, win, use('replay')),
  'the pond’s notice': inPond(POND, badSave),
  'the idle maze': inMaze(TABLE),
  'a push with a hint': inMaze(TABLE, start, use('hint')),
  'a move with secret targets': inMaze(`${TABLE} targets="secret"`, start, push),
  'a junior table of 28 arrows': inMaze(`${TABLE} rules="junior" pushable="all"`, start),
  'the paused maze': inMaze(TABLE, start, (game) => game.pause()),
  'the maze’s menu': inMaze(TABLE, start, use('menu-button')),
  'the maze’s rules': inMaze(TABLE, use('about')),
  'the maze’s question': inMaze(TABLE, start, push, use('new-game')),
  'a won maze': inMaze('seed="owl" seats="human" cards="1"', start, finish),
  'a puzzle': inMaze('seed="owl" puzzle="2"', start),
  'the maze’s replay': inMaze('seed="owl" puzzle="1"', start, finish, use('replay')),
  'the maze’s notice and all its options': inMaze(TABLE, badSave, (game) =>
    all(game, 'summary')[0].click(),
  ),
};
