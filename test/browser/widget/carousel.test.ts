import { expect } from 'chai';
import Swiper from 'swiper';
import '../../../src/editor/index.js';
import '../../../src/index.js';
import { MAZE } from '../editor/support.js';
import { click, mouse, moveMouse, touch } from '../support/input.js';
import { arrow, FREE, N1 } from '../support/maze.js';
import { mount } from '../support/page.js';
import { STILL } from '../support/pond.js';
import { actionsOf, cell, middleOf, part } from '../support/queries.js';
import { eventsOf } from '../support/stubs.js';

/** An element on the middle slide of three, and how often that slide has been dragged. */
async function onSlide(markup) {
  await mount(`<style>
      .swiper { width: 560px; overflow: hidden; touch-action: pan-y }
      .swiper-wrapper { display: flex }
      .swiper-slide { flex: none }
    </style>
    <div class="swiper"><div class="swiper-wrapper">
      <div class="swiper-slide"></div>
      <div class="swiper-slide">${markup}</div>
      <div class="swiper-slide"></div>
    </div></div>`);
  const slide = { drags: 0 };
  const swiper = new Swiper('.swiper', {
    initialSlide: 1,
    speed: 0,
    on: { sliderFirstMove: () => slide.drags++ },
  });
  await mount('');
  return { element: swiper.slides[1].firstElementChild, slide };
}

async function dragMouse([first, ...others]) {
  await moveMouse(first);
  await mouse('down');
  for (const point of others) await moveMouse(point);
  await mouse('up');
}

function line(from, to) {
  const along = (axis, share) => Math.round(from[axis] + (to[axis] - from[axis]) * share);
  return [0, 0.25, 0.5, 0.75, 1].map((share) => [along(0, share), along(1, share)]);
}

const between = (one, other) => line(middleOf(one), middleOf(other));

for (const [hand, drag] of Object.entries({ 'a finger': touch, 'a mouse': dragMouse })) {
  describe(`in a Swiper slide, ${hand}`, () => {
    it('hops and leaves the slide, which still moves from anywhere else', async () => {
      const { element: pond, slide } = await onSlide(
        `<grenouillo-land setup="${STILL}" autostart></grenouillo-land>`,
      );
      await drag(between(cell(pond, [0, 0]), cell(pond, [0, 2])));
      expect([actionsOf(pond), slide.drags]).to.eql([[{ type: 'hop', to: 'E' }], 0]);
      const [x, y] = middleOf(part(pond, 'status'));
      await drag(line([x, y], [x + 80, y]));
      expect(slide.drags).to.equal(1);
    });

    it('drags the spare to an arrow', async () => {
      const { element: maze, slide } = await onSlide(
        `<labyrinthe-game seed="${FREE}" seats="human human" autostart></labyrinthe-game>`,
      );
      await drag(between(part(maze, 'spare'), arrow(maze, N1)));
      expect([actionsOf(maze), slide.drags]).to.eql([[N1], 0]);
    });

    it('paints a row in the editor, and the page still hears a click', async () => {
      const { element: editor, slide } = await onSlide(
        `<game-editor value="${MAZE}"></game-editor>`,
      );
      await click(part(editor, 'brush-NESW'));
      cell(editor, [1, 0]).scrollIntoView({ block: 'center' });
      await drag(between(cell(editor, [1, 0]), cell(editor, [1, 3])));
      expect([editor.value.includes('-xxxxh-'), slide.drags]).to.eql([true, 0]);
      const clicks = eventsOf(document, 'click');
      await click(cell(editor, [3, 3]));
      expect(clicks).to.have.length(1);
    });
  });
}
