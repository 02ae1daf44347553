// The real clock and real bots, on a phone's page that scrolls.
import { describe, expect, it } from 'vitest';
import { actionsOf, partOf, PATIENTLY, SCRIPT, statusOf, useSite } from './guest-site.js';

const { publish, visit } = useSite();

const SPACE = '<div style="height: 3000px"></div>';
const FROG = 'grenouillo-land';

async function onPhone(markup) {
  const page = await visit(publish(SCRIPT + markup));
  await page.setViewport({ width: 360, height: 640 });
  return page;
}

/** Scrolls a part to the top of the window, and waits until the observers have been told. */
const scrollTo = (page, tag, name) =>
  page.$eval(`${tag} >>> [part~="${name}"]`, async (part) => {
    part.scrollIntoView();
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(part));
  });

/** Waits on the page's own timers, for longer than a tick or a bot's pause. */
const waitAWhile = (page) =>
  page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1300)));

describe.each([
  [FROG, '', 'paused'],
  ['labyrinthe-game', 'seats="easy easy" speed="fast"', 'running'],
])('<%s autostart>', (tag, attributes, heldStatus) => {
  it('waits below the fold, plays once seen, and stops with only its panel in sight', async () => {
    const page = await onPhone(
      `${SPACE}<${tag} ${attributes} seed="owl" autostart></${tag}>${SPACE}`,
    );
    await waitAWhile(page);
    expect([await statusOf(page, tag), await actionsOf(page, tag)]).toEqual([heldStatus, []]);

    await scrollTo(page, tag, 'board');
    await expect.poll(() => actionsOf(page, tag), PATIENTLY).not.toEqual([]);

    await scrollTo(page, tag, tag === FROG ? 'legend' : 'panel');
    const actions = await actionsOf(page, tag);
    await waitAWhile(page);
    expect([await statusOf(page, tag), await actionsOf(page, tag)]).toEqual([heldStatus, actions]);
  });
});

describe('a pond that was scrolled away', () => {
  it('waits for its player, who finds the keys working again after Resume', async () => {
    const page = await onPhone(`<${FROG} seed="pike 1" pace="4"></${FROG}>${SPACE}`);
    await partOf(page, FROG, 'start').click();
    await scrollTo(page, FROG, 'legend');
    await expect.poll(() => statusOf(page, FROG), PATIENTLY).toBe('paused');
    await scrollTo(page, FROG, 'frame');
    expect(await statusOf(page, FROG)).toBe('paused');
    // Any sooner, it would be the second half of a double tap on Start.
    await partOf(page, FROG, 'resume').click({ delay: 500 });
    await page.keyboard.press('ArrowUp');
    expect(await actionsOf(page, FROG)).toContainEqual({ type: 'hop', to: 'N' });
  });
});
