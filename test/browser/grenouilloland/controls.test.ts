import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../../src/index.js';
import { animationsOn, art, costlyProperties, recordAnimations } from '../support/drawing.js';
import { click, fakeKey, inAHurry, mouse, moveMouse, press, tap } from '../support/input.js';
import { settle, until } from '../support/page.js';
import { hop, pond, seedWith, startedPond, tick, win } from '../support/pond.js';
import { actionsOf, cell, field, middleOf, part, parts } from '../support/queries.js';
import { emulate } from '../support/stubs.js';

const SAFE = `seed="${seedWith('plain', 'plain')}"`;
const hops = (game) =>
  actionsOf(game)
    .map(({ to }) => to)
    .join('');

describe('the frog', () => {
  it('hops to a neighbour that is clicked, and to no other square', async () => {
    const game = await startedPond(SAFE);
    for (const square of [
      [2, 0],
      [3, 1],
      [4, 0],
      [3, 0],
    ])
      await click(cell(game, square));
    expect(hops(game)).to.equal('N');
  });

  it('follows WASD by their place on the keyboard', async () => {
    const game = await startedPond(SAFE);
    await press('w', 's');
    fakeKey(game, { key: 'z', code: 'KeyW' });
    expect(fakeKey(game, { key: 'w', code: 'KeyZ' })).to.be.false;
    expect(hops(game)).to.equal('NSN');
  });

  it('follows a swipe anywhere on the pond, once', async () => {
    const game = await startedPond(SAFE);
    const [x, y] = middleOf(cell(game, [2, 3]));
    await moveMouse([x, y]);
    await mouse('down');
    for (const rise of [10, 40, 120]) await moveMouse([x + 5, y - rise]);
    await mouse('up');
    expect(hops(game)).to.equal('N');
  });

  it('takes hops as fast as they are typed, each at once and none dropped', async () => {
    const game = await startedPond(SAFE);
    const rows = [];
    game.addEventListener('keyup', () => rows.push(game.view.frog.at[0]));
    for (let count = 0; count < 20; count++) {
      await sendKeys({ press: count % 2 ? 'ArrowDown' : 'ArrowUp' });
    }
    await settle();
    expect(rows.join('')).to.equal('34'.repeat(10));
  });

  it('hops once for a held key', async () => {
    const game = await startedPond(SAFE);
    await press('ArrowUp');
    expect(fakeKey(game, { key: 'ArrowUp', repeat: true })).to.be.true;
    expect(hops(game)).to.equal('N');
  });

  it('keeps the arrow keys after a click on the sound tool', async () => {
    const game = await startedPond(`${SAFE} sound="on"`);
    await click(part(game, 'sound'));
    await press('ArrowUp');
    expect([game.sound, hops(game)]).to.eql(['off', 'N']);
  });

  it('has large buttons on a large pond, where a late click does no harm', async () => {
    const game = await startedPond('size="20" rules="easy"');
    const [east, west] = [part(game, 'hop-E'), part(game, 'hop-W')];
    expect(Math.min(east.offsetWidth, east.offsetHeight)).to.be.at.least(44);
    expect(middleOf(east)[0] - middleOf(west)[0]).to.be.above(east.offsetWidth);
    await click(west);
    await tick(game, 60);
    await inAHurry(() => click(middleOf(east)));
    expect([game.status, game.size]).to.eql(['lost', 20]);

    await click(part(game, 'play-again'));
    await click(east);
    expect(hops(game)).to.equal('E');
  });
});

describe('a key still down as the game ends', () => {
  for (const key of ['Enter', 'Space', 'ArrowUp']) {
    it(`does not dismiss the end screen: ${key}`, async () => {
      const game = await startedPond(SAFE);
      const held = key === 'Space' ? ' ' : key;
      await sendKeys({ down: held });
      await tick(game, 60);
      expect(fakeKey(game, { key: held, repeat: true })).to.be.true;
      await sendKeys({ up: held });
      await settle();
      expect(game.status).to.equal('lost');
      await press('Enter');
      expect(game.status).to.equal('running');
    });
  }
});

describe('the size slider', () => {
  it('prepares a new pond on a click or a drag, and then leaves the arrow keys alone', async () => {
    const game = await startedPond(SAFE);
    const slider = field(game, 'Pond size');
    await click(slider);
    const { size } = game;
    expect([game.status, size > 10]).to.eql(['idle', true]);
    await press('ArrowUp');
    expect(game.size).to.equal(size);

    const [x, y] = middleOf(slider);
    await mouse('down');
    for (const step of [12, 300]) await moveMouse([x - step, y]);
    await mouse('up');
    expect(game.size).to.equal(5);
  });

  it('keeps the game through a touch of its thumb and the arrow key that follows', async () => {
    const game = await startedPond(SAFE);
    const slider = field(game, 'Pond size');
    await tap([Math.round(slider.getBoundingClientRect().left + 6), middleOf(slider)[1]]);
    await press('ArrowUp');
    expect([game.status, game.size, hops(game)]).to.eql(['running', 5, 'N']);
  });
});

describe('the page', () => {
  it('is not scrolled by Space in play', async () => {
    const game = await startedPond(SAFE);
    expect([fakeKey(game, { key: ' ' }), game.status]).to.eql([true, 'running']);
  });

  it('keeps its arrow keys and its touch scrolling, except during play', async () => {
    const game = await pond(SAFE);
    function holdsTouch() {
      const { x, y, width } = cell(game, [4, 0]).getBoundingClientRect();
      let element = game.shadowRoot.elementFromPoint(x + width / 2, y + width / 2);
      while (element && getComputedStyle(element).touchAction !== 'none')
        element = element.parentElement;
      return !!element;
    }
    const state = () => [holdsTouch(), fakeKey(game, { key: 'ArrowDown' })];
    part(game, 'start').focus();
    expect(state()).to.eql([false, false]);
    await press('Enter');
    expect(state()).to.eql([true, true]);
    await press('p');
    expect(state()).to.eql([false, false]);
  });
});

describe('the pond’s motion', () => {
  it('turns the frog, hops in an arc, ripples, floats life and cheers, by transforms and opacity', async () => {
    const game = await startedPond(`seed="${seedWith('food', 'doping', 'poison')}"`);
    const calls = recordAnimations();
    const on = (name) => animationsOn(calls, name);
    await hop(game, 'NNNS');
    for (const turn of art(game, 'frogHeading')[0].getAnimations()) turn.finish();
    expect(getComputedStyle(art(game, 'frogHeading')[0]).rotate).to.match(/^(0\.5turn|180deg)$/);
    expect(on('frogLeap')[0].result.effect.getKeyframes()).to.have.length(3);
    // Of four hops at once, only the last is seen to land.
    await until(() => on('ripple').length);
    expect(on('ripple')).to.have.length(1);
    expect(on('lifeChange').map(({ target }) => target.textContent)).to.eql([
      '+1',
      '×2',
      '÷2',
      '×2',
    ]);
    await tick(game, 2);
    const fromStyles = game.shadowRoot.getAnimations();
    await tick(game);
    expect(on('sinkingPad').length).to.be.above(0);
    const animations = [
      ...calls.map(({ result }) => result),
      ...fromStyles,
      ...game.shadowRoot.getAnimations(),
    ];
    expect(costlyProperties(animations)).to.eql([]);

    Object.assign(game, { rules: 'fair', autostart: true });
    await settle();
    await win(game);
    expect(on('confetti').length).to.be.above(0);
  });

  it('makes the last ten seconds urgent', async () => {
    const game = await startedPond();
    await tick(game, 49);
    expect(art(game, 'urgent')).to.have.length(0);
    await tick(game);
    expect(art(game, 'urgent').length).to.be.above(0);
  });

  it('is off under prefers-reduced-motion', async function () {
    await emulate(this, { reducedMotion: 'reduce' });
    const game = await startedPond(SAFE);
    const calls = recordAnimations();
    await tick(game, 50);
    expect(game.shadowRoot.getAnimations()).to.have.length(0);
    await tick(game, 10);
    expect(parts(game, 'end-screen')).to.have.length(1);
    expect([calls.length, game.shadowRoot.getAnimations().length]).to.eql([0, 0]);
  });
});
