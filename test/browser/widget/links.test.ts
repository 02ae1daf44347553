import { expect } from 'chai';
import { makeLink } from '../../../src/core/link.js';
import {
  begin,
  describeBoth,
  finish,
  markupOf,
  POND,
  storageKeyOf,
} from '../support/both-games.js';
import { chooseInMenu, click } from '../support/input.js';
import { bestTurn, maze, playToEnd } from '../support/maze.js';
import { mount, reload, settle, unmount, until } from '../support/page.js';
import { hop, pond, win, winningWays } from '../support/pond.js';
import { actionsOf, menuItem, part, savedOf, shows, spoken, textOf } from '../support/queries.js';
import { catchWarnings, errorCodesOf, replace } from '../support/stubs.js';
import { elapse, sleep } from '../support/time.js';

const SHARING = 'share-url="https://example.org/play?x=1#old"';

afterEach(() => history.replaceState(null, '', location.pathname + location.search));

const stripOf = (game) => textOf(part(game, 'link-strip').querySelector('p'));

/** Follows a link on the page that is open. */
async function follow(game, link) {
  location.hash = new URL(link).hash;
  await until(() => shows(game, 'link-strip') || shows(game, 'notice'));
  return game;
}

/** Opens a link in a new page. */
async function visit(link, markup) {
  unmount();
  history.replaceState(null, '', new URL(link).hash);
  return follow(await mount(markup), link);
}

/** Stands in for the share sheet and the clipboard, either of which may be missing. */
function catchShares({ hasSheet = false, hasClipboard = true } = {}) {
  const sent = [];
  replace(navigator, 'share', hasSheet ? async (data) => sent.push(data) : undefined);
  replace(
    navigator,
    'clipboard',
    hasClipboard ? { writeText: async (text) => sent.push(text) } : undefined,
  );
  return sent;
}

describeBoth('links', ({ kind, open, move, mid, won, option }) => {
  const reader = (more = '') => `<${kind.tag} share-url ${more}></${kind.tag}>`;

  async function linkTo(record, linkKind?) {
    const sender = await open(SHARING);
    sender.load(JSON.stringify(record));
    const [link, save] = [await sender.link(linkKind), sender.save()];
    unmount();
    return { link, save };
  }

  it('opens a game in progress, or a finished one, as it was sent', async () => {
    for (const record of [mid, won]) {
      const { link, save } = await linkTo(record);
      expect(link).to.match(
        /^https:\/\/example\.org\/play\?x=1#\w+=1\.(turn|replay)\.[\w-]+\.end$/,
      );
      expect((await visit(link, reader())).save()).to.equal(save);
    }
  });

  it('opens a puzzle on its start screen, and plays it again without leaving it', async () => {
    const game = await visit((await linkTo(won, 'puzzle')).link, reader());
    expect([game.status, savedOf(game).seed, actionsOf(game)]).to.eql(['idle', won.seed, []]);
    expect(shows(game, 'set-up')).to.be.false;
  });

  it('sets the reader’s own game aside, stored as it was, and goes back to it', async () => {
    const { link } = await linkTo(mid, 'puzzle');
    const game = await open('share-url persist="p"');
    begin(game, move);
    game.pause();
    const [own, size] = [game.save(), game[option[0]]];
    await follow(game, link);
    expect(begin(game, move).ok).to.be.true;
    expect(localStorage.getItem(storageKeyOf(kind, 'p'))).to.equal(own);

    await click(part(game, 'leave-link'));
    expect([game.save(), game.status, game[option[0]]]).to.eql([own, 'paused', size]);
    expect([location.hash, shows(game, 'link-strip')]).to.eql(['', false]);
  });

  it('keeps the moves made in a link through a reload, apart from the reader’s own game', async () => {
    const game = await visit((await linkTo(mid, 'puzzle')).link, reader('persist="p"'));
    begin(game, move);
    const again = await reload(game);
    await until(() => shows(again, 'link-strip'));
    expect(actionsOf(again)).to.eql([move]);
    expect(localStorage.getItem(storageKeyOf(kind, 'p'))).to.be.null;
  });

  it('names the cause of a link that is cut short, and leaves the game alone', async () => {
    const { link } = await linkTo(won);
    const game = await open('share-url');
    begin(game, move);
    const codes = errorCodesOf(game);
    await follow(game, link.slice(0, -20));
    expect(textOf(part(game, 'notice'))).to.contain('cut short');
    expect([codes, actionsOf(game)]).to.eql([['link-cut-short'], [move]]);
  });

  it('reads no link, makes none and offers none without share-url', async () => {
    const { link } = await linkTo(mid);
    const other = await visit(link, reader() + markupOf(kind));
    const game = other.nextElementSibling;
    expect([game.status, shows(game, 'link-strip')]).to.eql(['idle', false]);
    expect(await game.link().catch(({ cause }) => cause.code)).to.equal('no-share-url');
    await click(part(game, 'menu-button'));
    expect(!!menuItem(game, 'Share')).to.be.false;
  });

  it('shares from the menu: by the share sheet, else the clipboard, else by hand', async () => {
    const game = await open(SHARING);
    const url = await game.link();
    const text = `${part(game, 'frame').ariaLabel}: try this board.`;
    await chooseInMenu(game, 'Share');
    const choose = () => part(game, 'share-puzzle').click();

    const shared = catchShares({ hasSheet: true });
    choose();
    expect(await until(() => shared[0])).to.eql({ text, url });

    const copied = catchShares();
    choose();
    await until(() => spoken(game) === 'Copied');
    expect(copied).to.eql([`${text}\n${url}`]);

    catchShares({ hasClipboard: false });
    choose();
    await until(() => textOf(part(game, 'dialog')).includes(url));
  });
});

describe('links', () => {
  it('refuses a share-url that is no page, and a kind that the game cannot be', async () => {
    const warnings = catchWarnings();
    expect((await pond('share-url="javascript:alert(1)"')).shareUrl).to.be.null;
    expect(warnings.join()).to.contain('"share-url"');
    const game = await pond('share-url="../other.html"');
    expect(await game.link()).to.contain(`${new URL('../other.html', location.href)}#`);
    expect(await game.link('challenge').catch(({ message }) => message)).to.contain(
      'accepts puzzle',
    );
  });

  it('copies nothing when the player closes the share sheet', async () => {
    const game = await pond(SHARING);
    finish(game, POND.won);
    await settle();
    const copied = catchShares();
    let isClosed = false;
    replace(navigator, 'share', async () => {
      isClosed = true;
      throw new DOMException('Closed', 'AbortError');
    });
    part(game, 'share').click();
    await until(() => isClosed);
    await sleep();
    expect([copied, shows(game, 'dialog')]).to.eql([[], false]);
  });

  it('challenges a friend to beat a pond, and tells them how they did', async () => {
    const sender = await pond(`${SHARING} seed="pike 1" rules="easy"`);
    sender.start();
    await elapse(1000);
    await win(sender);
    const score = `Life ${sender.view.frog.life}, 59 s left`;
    const ways = actionsOf(sender).flatMap(({ to }) => to ?? []);
    const copied = catchShares();
    part(sender, 'share').click();
    const link = (await until(() => copied[0])).split('\n').at(-1);

    const game = await visit(link, '<grenouillo-land share-url></grenouillo-land>');
    expect([stripOf(game), game.status, game.rules]).to.eql([`To beat: ${score}`, 'idle', 'easy']);
    const attempt = async (wait, route) => {
      game.start();
      await settle();
      await elapse(wait);
      await hop(game, route ?? winningWays(game));
      await elapse(1000);
      return stripOf(game);
    };
    expect(await attempt(0, ['N', 'E'])).to.equal(`Still to beat: ${score}`);
    expect(await attempt(1000, ways)).to.equal(`A tie with the challenge: ${score}`);
    expect(await attempt(0, ways)).to.contain('You beat the challenge!');

    await click(part(game, 'watch-link'));
    expect(shows(game, 'replay-bar')).to.be.true;
    await click(part(game, 'leave-link'));
    expect([game.status, game.rules]).to.eql(['idle', 'classic']);
  });

  it('lets two people play a maze by turns, with names that stay text', async () => {
    const markup = '<labyrinthe-game share-url></labyrinthe-game>';
    let game = await maze('share-url seed="key" seats="human human" names="<b>Al</b>, Zoé"');
    game.start();
    for (const action of bestTurn(game)) game.play(action);
    game = await visit(await game.link(), markup);
    expect([game.view.turn, game.names]).to.eql([1, ['<b>Al</b>', 'Zoé']]);
    expect(textOf(part(game, 'player'))).to.contain('<b>Al</b>');

    for (const action of bestTurn(game)) game.play(action);
    await settle();
    const [copied, save] = [catchShares(), game.save()];
    part(game, 'answer-link').click();
    game = await visit((await until(() => copied[0])).split('\n')[1], markup);
    expect([game.view.turn, game.save()]).to.eql([0, save]);
  });

  it('makes a challenge of a maze that one person has won', async () => {
    const sender = await maze('share-url seed="key" seats="human" cards="1"');
    sender.start();
    await playToEnd(sender);
    const turns = sender.view.turnsPlayed;
    const game = await visit(
      await sender.link('challenge'),
      '<labyrinthe-game share-url></labyrinthe-game>',
    );
    expect(stripOf(game)).to.equal(`To beat: ${turns} turns`);
  });
});

describe('a link to a pack', () => {
  const levels = [
    { title: '<b>One</b>', setup: 'pond1-s2-fdi-pwt1-ipx2-end' },
    { setup: 'pond1-s2-ppi-ppp-ipp-end' },
  ];
  const linkTo = async (content) =>
    (await makeLink(location.href, 'grenouilloland', { kind: 'levels', content })).url;

  async function followToLevels(game) {
    location.hash = new URL(await linkTo({ levels })).hash;
    await until(() => shows(game, 'level-title'));
  }

  it('outlasts the tutorial, and then gives the reader’s own game back', async () => {
    const game = await pond('share-url rules="easy"');
    game.start();
    game.play({ type: 'hop', to: 'N' });
    game.pause();
    const own = game.save();
    await followToLevels(game);
    expect(textOf(part(game, 'level-title'))).to.equal('<b>One</b>');

    await chooseInMenu(game, 'Learn');
    await chooseInMenu(game, 'Levels');
    expect(game.levels).to.eql({ levels });
    await click(part(game, 'close'));
    await click(part(game, 'leave-mode'));
    expect([game.save(), game.levels, location.hash]).to.eql([own, null, '']);
  });

  it('takes the place of a linked game, and stays in the address for a reload', async () => {
    const game = await pond(SHARING);
    await follow(game, await game.link());
    await followToLevels(game);
    expect(location.hash).to.contain('1.levels.');
    expect(shows(game, 'link-strip')).to.be.false;
  });

  it('is refused, with the cause, if it has nothing to play', async () => {
    const game = await pond(SHARING);
    await follow(game, await linkTo({ levels: [{ setup: 'pond1-s2-ppi' }] }));
    expect(textOf(part(game, 'notice'))).to.contain('Level 1 cannot be played');
    expect(game.levels).to.be.null;
  });
});
