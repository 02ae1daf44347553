import { expect } from 'chai';
import { begin, describeBoth, markupOf } from '../support/both-games.js';
import { chooseInMenu, click, press } from '../support/input.js';
import { mount, nextFrame, settle, until } from '../support/page.js';
import { actionsOf, all, part, savedOf, shows } from '../support/queries.js';
import { eventsOf } from '../support/stubs.js';

describeBoth('in the DOM', ({ kind, tag, open, move }) => {
  /** Mounts some markup, and returns the element that holds it. */
  async function boxOf(markup = '') {
    await mount(markup);
    return document.body.lastElementChild;
  }

  async function expectPlayable(game) {
    await until(() => game.shadowRoot && part(game, 'start'));
    const { width, height } = part(game, 'board').getBoundingClientRect();
    expect(width).to.be.above(150).and.closeTo(height, 1);
    await nextFrame();
    part(game, 'start').click();
    expect(game.play(move)).to.deep.equal({ ok: true });
  }

  const template = () =>
    Object.assign(document.createElement('template'), { innerHTML: markupOf(kind) }).content;
  const seeded = (game) => Object.assign(game, { seed: 'pike 1' });
  const WAYS = {
    createElement: () => seeded(document.createElement(tag)),
    new: () => seeded(new (customElements.get(tag))()),
    'cloning a template': () => template().cloneNode(true).firstChild,
    importNode: () => document.importNode(template(), true).firstChild,
    DOMParser: () => new DOMParser().parseFromString(markupOf(kind), 'text/html').body.firstChild,
    async 'cloning a game under way'() {
      const original = await open();
      begin(original, move);
      const clone = original.cloneNode(true);
      // It makes way, since a pond below the fold would wait to be seen.
      original.remove();
      return clone;
    },
    async 'a stay in a template'() {
      return template().appendChild(await open());
    },
  };
  for (const [way, create] of Object.entries(WAYS)) {
    it(`plays after ${way}`, async () => {
      const game = await create();
      (await boxOf()).append(game);
      await expectPlayable(game);
    });
  }

  it('honours properties set before the upgrade, over the attributes', async () => {
    const game = template().firstChild;
    const seen = [];
    const inspect = (event) => seen.push(event);
    Object.assign(game, { seed: 'early', autostart: true, messages: { menu: 'Carte' }, inspect });
    (await boxOf()).append(game);
    await settle();
    expect([savedOf(game).seed, game.status]).to.deep.equal(['early', 'running']);
    expect([part(game, 'menu-button').title, seen[0].type]).to.deep.equal([
      'Carte',
      '@xstate.actor',
    ]);
    game.setAttribute('seed', 'late');
    expect(game.seed).to.equal('late');
  });

  it('keeps its game when moved, without a pause', async () => {
    const [box, game] = [await boxOf(), await open('autostart')];
    game.play(move);
    const starts = eventsOf(document, 'game-start');
    box.append(game);
    await nextFrame();
    expect([game.status, actionsOf(game), starts]).to.deep.equal(['running', [move], []]);
  });

  it('keeps its game, and goes on drawing, when attached again', async () => {
    const game = await open();
    const box = game.parentElement;
    begin(game, move);
    game.remove();
    await settle();
    box.append(game);
    await nextFrame();
    game.resume();
    expect([game.status, actionsOf(game)]).to.deep.equal(['running', [move]]);
    game.reset();
    await until(() => part(game, 'start'));
  });

  it('is independent of nineteen others', async () => {
    const games = [...(await boxOf(markupOf(kind).repeat(20))).children];
    const heard = games.map((game) => eventsOf(game, 'game-action'));
    games[7].scrollIntoView();
    await nextFrame();
    begin(games[7], move);
    expect([heard[7].length, heard.flat().length]).to.deep.equal([1, 1]);
    expect(games.filter(({ status }) => status === 'idle').length).to.equal(19);
    expect(games.flatMap(actionsOf)).to.deep.equal([move]);
  });

  it('plays in a closed shadow root', async () => {
    const root = (await boxOf()).attachShadow({ mode: 'closed' });
    root.innerHTML = markupOf(kind);
    await expectPlayable(root.firstChild);
  });

  it('neither submits a form around it nor adds to its data', async () => {
    const game = await mount(`<form>${markupOf(kind)}<button>Send</button></form>`);
    const form = game.parentElement;
    form.onsubmit = () => false;
    const submits = eventsOf(form, 'submit');
    await chooseInMenu(game, 'Options');
    part(game, 'dialog').querySelector('input').focus();
    await press('Enter');
    expect([...new FormData(form)]).to.deep.equal([]);
    await press('Escape');
    await click(part(game, 'start'));
    expect([game.status, submits]).to.deep.equal(['running', []]);
  });

  it('plays in a modal dialog, which Escape closes only when the game has no use for it', async () => {
    const game = await mount(`<dialog>${markupOf(kind)}</dialog>`);
    const dialog = game.parentElement;
    dialog.showModal();
    await expectPlayable(game);
    await settle();
    await chooseInMenu(game, 'About and rules');
    await press('Escape');
    expect([dialog.open, shows(game, 'dialog')]).to.deep.equal([true, false]);
    await press('Escape');
    await until(() => !dialog.open);
  });

  async function openFrame() {
    const frame = (await boxOf('<iframe width="700" height="500"></iframe>')).firstChild;
    await until(() => frame.contentDocument.readyState === 'complete');
    return frame.contentDocument;
  }

  it('plays when first attached in a frame', async () => {
    const game = WAYS.createElement();
    (await openFrame()).body.append(game);
    await expectPlayable(game);
  });

  it('keeps its game and its styles when moved into a frame and back', async () => {
    const [page, game] = [await openFrame(), await open()];
    const box = game.parentElement;
    const paper = () => getComputedStyle(part(game, 'frame')).backgroundColor;
    const before = paper();
    begin(game, move);
    page.documentElement.lang = 'fr';
    for (const [parent, language] of [
      [page.body, 'fr'],
      [box, 'en'],
    ]) {
      parent.append(game);
      await until(() => all(game, '[lang]')[0].lang === language);
      expect([paper(), actionsOf(game)]).to.deep.equal([before, [move]]);
    }
  });

  it('throws nothing when its frame is removed in the middle of an action', async () => {
    const page = await openFrame();
    const game = page.body.appendChild(WAYS.createElement());
    await until(() => part(game, 'start'));
    const errors = eventsOf(window, 'error', 'unhandledrejection');
    begin(game, move);
    page.defaultView.frameElement.remove();
    await settle();
    expect(errors).to.be.empty;
  });

  it('does not take the focus back into a frame that the player has left', async () => {
    const [field, page] = [(await boxOf('<input>')).firstChild, await openFrame()];
    const game = page.body.appendChild(WAYS.createElement());
    (await until(() => part(game, 'start'))).focus();
    await click(field);
    game.start();
    await settle();
    expect(document.activeElement === field).to.equal(true);
  });
});
