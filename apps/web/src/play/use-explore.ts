import { useServices } from '../app/services.ts';
/** Opens the position on the board, to explore. */
export function useExplore(): () => void {
  const { controller, view } = useServices();
  return async () => view.show({ name: 'explore', exploration: await controller.explore() });
}
