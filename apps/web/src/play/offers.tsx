import { type Controller, readOffers } from '@kibitz/play';
import { type ReactNode, useCallback } from 'react';
import { useFollow } from '../practice/use-follow.ts';
import { usePractice } from '../practice/use-practice.ts';
import { useReading } from '../progress/use-reading.ts';
import './offers.css';

/** What a visit that finds no game under way can do, in one tap each. */
export default function Offers(): ReactNode {
  const practice = usePractice();
  const follow = useFollow();
  const offers = useReading(
    useCallback((controller: Controller) => readOffers(controller, practice), [practice]),
  );
  return (
    <ul className="offers">
      {offers?.map(({ title, note, opens }) => (
        <li key={title}>
          <button type="button" onClick={() => follow(opens)}>
            {title} <span className="muted">{note}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
