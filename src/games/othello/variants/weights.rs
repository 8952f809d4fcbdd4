//! The weights of each variant's evaluation, as `examples/fit_variants` prints them.
//! A row is a feature, and goes from the full board to the empty one.

use super::evaluation::Weights;

#[rustfmt::skip]
pub const OTHELLO_6: Weights = [
    [   -5,    7,  -11,  -19,  -15,   79], // discs
    [  106,  138,  183,  331,  486,    0], // stable discs
    [  -35,  -40,  -59,  -25,   36,   79], // frontier discs, which touch an empty square
    [ -242,  -91,  -11,    9,  -12,   35], // empty squares that touch the other side's discs
    [  -13,  168,  461,  751, 1031,    0], // corners
    [  -10,  -50,    0,  -16,  -33,   12], // discs on the rim
    [   -3,  -79,  -76, -251, -451,   12], // discs beside an empty corner
    [  -27,    9,    0, -509, -995,  -66], // discs diagonally next to an empty corner
    [  205,  214,   71,   -4,   35,   -3], // moves
    [   82,  277,  626,  414,   92,   44], // moves to a corner
    [   45,   27,   95,  102,  -12, -221], // moves that are neither to an empty corner nor next to one
    [  -13,   25, -116, -173, -117,    0], // having a move that the other side does not have
    [   -6,   11,   14,   -4,   34,   76], // shortage of moves that are not to a corner
    [  146,  -61,   -5,  -36,  -73, -123], // parity: whether the side to move would have the last square
    [  137,  -64,  -71,  -62,  196,   81], // being on turn
];

#[rustfmt::skip]
pub const OTHELLO_10: Weights = [
    [   24,    5,  -14,   -2,    4,  -17], // discs
    [   91,   76,   87,  150,  147,    0], // stable discs
    [  -90,  -61,  -76,  -64,  -19,   20], // frontier discs, which touch an empty square
    [ -251,  -21,   37,   33,   15,   -2], // empty squares that touch the other side's discs
    [  106,  828,  989,  695,  391,    0], // corners
    [  -35,  -27,   21,   19,   12,  -60], // discs on the rim
    [  -44, -143, -225, -326, -602,  -18], // discs beside an empty corner
    [  149, -129, -646, -637, -231,  -58], // discs diagonally next to an empty corner
    [  405,  205,   68,   -1,  -11,   13], // moves
    [  251,  765,  564,  497,  246,   51], // moves to a corner
    [ -103,  -31,  -14,   18,   11,   -8], // moves that are neither to an empty corner nor next to one
    [   97, -232, -123, -166,  -33,   18], // having a move that the other side does not have
    [  -21,    7,  -56,  -71,  -39,   20], // shortage of moves that are not to a corner
    [  149,   21,  -80, -111,  -58,  -19], // parity: whether the side to move would have the last square
    [    8, -213, -246, -170,  -55,   -2], // being on turn
];

#[rustfmt::skip]
pub const ANTI_OTHELLO: Weights = [
    [  -27,  -30,   -4,    2,   -4,   47], // discs
    [  -74,  -39,  -40,  -69, -121,   -8], // stable discs
    [   18,  -33,  -62,  -66,  -14,   11], // frontier discs, which touch an empty square
    [   69,   26,   33,   32,   31,    9], // empty squares that touch the other side's discs
    [  -41, -417, -565, -545, -369,   -8], // corners
    [   17,    2,  -22,  -14,  -23,  -89], // discs on the rim
    [   53,   17,   64,  106,   91,  -10], // discs beside an empty corner
    [  -28,  -39,  -15,  -29,  -71,  -63], // discs diagonally next to an empty corner
    [  124,   93,   71,   61,   34,  -49], // moves
    [ -118,  -76,  -56,  -53,    2,   12], // moves to a corner
    [  -68,  -92,  -55,  -46,  -16,   10], // moves that are neither to an empty corner nor next to one
    [   11, -302, -263, -112,  -86,    0], // having a move that the other side does not have
    [  -18,  -16,  -23,  -39,    1,  -16], // shortage of moves that are not to a corner
    [ -315, -257, -259, -277, -295,  -44], // parity: whether the side to move would have the last square
    [ -419, -208, -179, -160,  -91,   29], // being on turn
];
