import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { machine } from '../../../src/labyrinthe/machine.js';
import { LOG_LIMIT, Recorder } from '../../../src/inspector/recorder.js';
import { listChanges, preview } from '../../../src/inspector/values.js';

function record() {
  const actor = createActor(machine, { input: { seed: 'owl', seats: ['human', 'human'] } }).start();
  const recorder = new Recorder(actor);
  return { actor, recorder, stop: recorder.start(() => {}) };
}

describe('the recorder', () => {
  it('notes every transition that an event led to, eventless ones included', () => {
    const { actor, recorder } = record();
    actor.send({ type: 'start' });
    actor.send({ type: 'play', action: { type: 'push', side: 'N', line: 1 } });
    const { transitions, states, context, contextBefore } = recorder.steps.at(-1);
    expect(transitions.slice(0, 2)).toEqual(['running.push.waiting:play:0', 'running.push::0']);
    expect(states).toEqual([`running.${context.game.phase}.waiting`]);
    expect(contextBefore.game.lastPush).toBeNull();
    expect(context.game.lastPush).toEqual({ side: 'N', line: 1 });
  });

  it('keeps only the latest steps', () => {
    const { actor, recorder } = record();
    for (let count = 0; count < LOG_LIMIT + 50; count++) actor.send({ type: 'resume' });
    expect(recorder.steps).toHaveLength(LOG_LIMIT);
    expect(recorder.steps.at(-1).number).toBe(LOG_LIMIT + 50);
  });

  it('hears nothing once stopped, and catches up when started again', () => {
    const { actor, recorder, stop } = record();
    stop();
    actor.send({ type: 'start' });
    expect(recorder.steps).toHaveLength(1);
    recorder.start(() => {});
    expect(recorder.steps[1]).toMatchObject({ event: null, states: ['running.push.waiting'] });
  });
});

describe('the changes to a context', () => {
  it('come shallowest first, with squares whole and equal copies left out', () => {
    const before = { pond: [[{ age: 0 }]], frog: { at: [1, 2] }, same: [{ a: 1 }], gone: 1 };
    const after = { pond: [[{ age: 1 }]], frog: { at: [0, 2] }, same: [{ a: 1 }], added: null };
    expect(
      listChanges(before, after).map(({ path, before, after }) => [path.join('.'), before, after]),
    ).toEqual([
      ['gone', 1, undefined],
      ['added', undefined, null],
      ['frog.at', [1, 2], [0, 2]],
      ['pond.0.0.age', 0, 1],
    ]);
  });
});

describe('a preview', () => {
  it('writes a small value whole', () => {
    expect(preview({ to: [1, 2], side: 'N', card: null })).toBe(
      '{to: [1, 2], side: "N", card: null}',
    );
  });

  it('stays short for a value that is huge, or holds itself', () => {
    const loop = {};
    loop.loop = loop;
    for (const value of [loop, Array(5000).fill([1, 2, 3]), 'a'.repeat(5000)]) {
      expect(preview(value).length).toBeLessThan(70);
      expect(preview(value)).toContain('…');
    }
  });
});

it('imports in Node, where there is nothing to define', async () => {
  expect(Object.keys(await import('../../../src/inspector/index.js'))).toEqual([
    'StatechartInspector',
  ]);
});
