import type { Analysis } from '@kibitz/engine';
import {
  adviceText,
  coachText,
  commonText,
  describeHint,
  describeKind,
  isCoached,
  type PlayState,
  viewAdvice,
} from '@kibitz/play';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { DataStatus } from '../ai/data-status.tsx';
import { useServices } from '../app/services.ts';
import { useKeys } from '../input/keys.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Aside } from '../ui/panel.tsx';
import { RemarkBubble } from '../ui/remark-bubble.tsx';
import { useWhose } from '../ui/whose.tsx';
import { AiSteppers } from './ai-controls.tsx';
import { Spoken } from './announcer.tsx';
import { MoveList } from './move-list.tsx';
import { useExplore } from './use-explore.ts';
import './ai-panel.css';

const NEW_TILES = [2, 4];

interface Props {
  readonly state: PlayState;
  /** The value of the tile that an adviser's move waits for. */
  readonly newTile: number;
  readonly onNewTile: (value: number) => void;
  /** Where a screen reader hears of it. */
  readonly announcer: Element | null;
  /** What to show where the coach says nothing. */
  readonly children: ReactNode;
}

/** Beside a held move, whose warning says what is wrong with it, a hint says only what to play. */
function briefly(analysis: Analysis): string {
  return describeHint({ ...analysis, moves: analysis.moves.map(({ reason, ...move }) => move) });
}

/** All that the AI adds to the game's screen. It loads when the AI is first called on. */
export default function AiPanel({
  state,
  newTile,
  onNewTile,
  announcer,
  children,
}: Props): ReactNode {
  const { controller } = useServices();
  const { comment, hint: fullHint } = viewAdvice(state, useWhose());
  const { game, pending, advising, fallback, revision, warning } = state;
  const isHeld = comment?.topic === 'held';
  const hint =
    isHeld && fullHint && state.hint ? { ...fullHint, text: briefly(state.hint) } : fullHint;
  const isNews = isHeld || (comment?.topic === 'warning' && warning?.since === revision);
  const explore = useExplore();
  const dataStatus = (fallback || isCoached(state)) && (
    <DataStatus meanwhile={fallback && adviceText.weaker()} />
  );
  useKeys({ '!': controller.insist });
  return (
    <>
      {/* The board has given way to a hint already, and the two are read together. */}
      {hint ? dataStatus : <Aside>{dataStatus}</Aside>}
      {comment && (
        <RemarkBubble
          grade={comment.grade}
          lesson={comment.lesson}
          actions={
            isHeld && (
              <Button label={coachText.playAnyway()} shortcut="!" onClick={controller.insist} />
            )
          }
        >
          <p>{comment.text}</p>
        </RemarkBubble>
      )}
      {pending && (
        <div className="bubble">
          <Choice
            label={adviceText.newTile()}
            note={adviceText.tapCell()}
            options={NEW_TILES}
            value={newTile}
            onChange={onNewTile}
          />
        </div>
      )}
      {hint && (
        <MoveList hint={hint} lead={advising && adviceText.tapMove()} onMove={controller.move}>
          <button type="button" className="link" aria-keyshortcuts="E" onClick={explore}>
            {commonText.explore()}
          </button>
        </MoveList>
      )}
      {!comment && !pending && !hint && children}
      {state.aiMovesLeft > 0 && <AiSteppers settings={state.settings} />}
      {advising && (
        <p className="muted kind">{describeKind({ ...game.settings, assisted: false })}</p>
      )}
      {announcer &&
        createPortal(
          <Spoken
            revision={revision}
            said={[isNews && comment?.text, hint?.text, hint?.outlook]}
          />,
          announcer,
        )}
    </>
  );
}
