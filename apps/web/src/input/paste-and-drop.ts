/** A text box would take seconds to lay out a long game, so that goes straight to the reader. */
const LONGEST_EDITABLE = 5000;

/** Reports a file or text that is pasted or dropped anywhere but into a field. */
export function acceptPastesAndDrops(onInput: (input: string | File) => void): void {
  function receive(event: Event, data: DataTransfer | null): void {
    const input = data?.files[0] ?? data?.getData('text/plain');
    const editable = typeof input === 'string' && input.length <= LONGEST_EDITABLE;
    if (editable && (event.target as Element).matches?.('input, textarea')) return;
    event.preventDefault();
    if (input) onInput(input);
  }

  addEventListener('paste', (event) => receive(event, event.clipboardData));
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());
}
