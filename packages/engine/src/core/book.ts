// A book holds the solved dangers of the boards that the AI's own play is likeliest to reach. A board
// is turned as the endgame network turns it, and every tile from 2048 up is written as a 2048. Its top
// two rows are then one key and its bottom two another, with four bits for each cell.
//
// All numbers have 16 bits, and one of 32 is a high half and a low one:
//
//   the number of tops, and of boards, each in two halves
//   four lists, with an entry to spare: the halves of each top's key, and of where its boards start
//   three lists: the halves of each board's bottom key, and its value
//
// A value is the square root of the danger, which keeps the safest boards apart.

export const BOOK = { headerLength: 4, largestExponent: 11, valueSteps: 1023 };
