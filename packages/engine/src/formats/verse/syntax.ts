export const OPENING_TILES = 2;
export const MAX_SIDE = 8;
export const RECORD_LENGTH = 3;
export const DIGITS =
  '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ' +
  'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ¤¾';
/** The index into `DIRECTIONS` of the format's up, down, left and right. */
export const DIRECTION_OF_BITS = [0, 2, 3, 1];
