import '../../src/index.js';
import { playWholeGames } from './access-whole-games.js';

describe('a player of the source', playWholeGames);
