import type { ReactNode } from 'react';
import { ScreenHeader } from '../ui/screen-header.tsx';
import './practice.css';

export default function PracticeScreen(): ReactNode {
  return (
    <main className="screen practice">
      <ScreenHeader title="Practice" />
      <section className="panel" aria-label="Things to practise">
        <ul className="practice-list" />
      </section>
    </main>
  );
}
