import { afterEach, expect, it, vi } from 'vitest';
import { parseJson } from '../../../src/core/save-file.js';
import { Store } from '../../../src/widget/session/storage.js';

afterEach(() => vi.unstubAllGlobals());

it('takes a stand-in for storage that answers undefined as empty', () => {
  vi.stubGlobal('localStorage', { getItem() {} });
  const onFailure = vi.fn();
  const slot = new Store('game', onFailure).find('thing', 'key', parseJson);
  expect(slot).toEqual({ key: 'pond-and-maze/game/thing/0/key', text: null });
  expect(onFailure).not.toHaveBeenCalled();
});
