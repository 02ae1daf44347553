import type { LabyrintheGame } from 'pond-and-maze';
import 'pond-and-maze';
import 'pond-and-maze/react';
import { useRef, useState } from 'react';

/** On a server React leaves out a list, so there it is given as text. */
export function App({ isServed = false }) {
  const [heard, setHeard] = useState<string[]>([]);
  const [renders, setRenders] = useState(0);
  const [seed, setSeed] = useState('key');
  const maze = useRef<LabyrintheGame>(null);
  const hear = (news: string) => setHeard((before) => [...before, news]);

  return (
    <>
      <button id="again" onClick={() => setRenders(renders + 1)}>{renders}</button>
      <button id="reseed" onClick={() => setSeed('lock')}>{seed}</button>
      <labyrinthe-game
        ref={maze}
        seed={seed}
        cards={2}
        turn-time={600}
        seats={isServed ? 'human human' : ['human', 'human']}
        names={isServed ? 'North, South' : ['North', 'South']}
        ongame-start={() => hear(`maze ${maze.current?.status}`)}
        ongame-action={({ detail }) => hear(`${detail.action.type} by ${detail.player}`)}
      />
      <grenouillo-land
        seed={seed}
        size="7"
        rules="easy"
        pace={4}
        ongame-action={({ detail }) => hear(detail.action.type)}
      />
      <output>{heard.join()}</output>
    </>
  );
}
