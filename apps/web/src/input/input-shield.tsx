import { type ReactNode, useEffect, useState } from 'react';
import { DOUBLE_INPUT, recentTap, spendLastKey } from './last-input.ts';

/** Mounted when one thing takes another's place, to catch the second half of a double tap or press. */
export function InputShield(): ReactNode {
  const [tap, setTap] = useState(recentTap);
  useEffect(() => {
    if (!document.querySelector('dialog[open]')) spendLastKey();
    const timer = setTimeout(() => setTap(undefined), DOUBLE_INPUT);
    return () => clearTimeout(timer);
  }, []);
  return tap && <div className="shield" style={{ left: tap.clientX, top: tap.clientY }} />;
}
