export const PARS: readonly number[] = Array(256).fill(1);
