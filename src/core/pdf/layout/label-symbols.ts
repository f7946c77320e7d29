export type Point = readonly [x: number, y: number];

/** A line through points. One with a fill is closed. */
export interface Shape {
  points: readonly Point[];
  fill?: 'ink' | 'paper';
}

/** Drawn on a grid that is `SYMBOL_GRID` high. */
export interface LabelSymbol {
  width: number;
  shapes: readonly Shape[];
}

export const SYMBOL_GRID = 20;

function shape(path: string, fill?: Shape['fill']): Shape {
  const points = path.split(' ').map((pair): Point => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return [x, y];
  });
  return { points, fill };
}

// After Annex VII of Regulation (EC) 1223/2009.

/** The date of minimum durability. */
export const HOURGLASS: LabelSymbol = {
  width: 14,
  shapes: [
    shape('2,1 12,1 12,4 11,6.5 8,10 11,13.5 12,16 12,19 2,19 2,16 3,13.5 6,10 3,6.5 2,4', 'paper'),
    shape('3.5,6.5 10.5,6.5 7,10.5', 'ink'),
    shape('2,19 7,15 12,19', 'ink'),
    shape('0.5,1 13.5,1'),
    shape('0.5,19 13.5,19'),
  ],
};

/** See the enclosed information. */
export const HAND_AND_BOOK: LabelSymbol = {
  width: 34,
  shapes: [
    shape('22,3.5 19,1.8 15,1 11,1.3 11,16 15,15.7 19,16.5 22,18.2', 'paper'),
    shape('22,3.5 25,1.8 29,1 33,1.3 33,16 29,15.7 25,16.5 22,18.2', 'paper'),
    shape('13.5,4.5 16.5,4.6 19.5,5.6'),
    ...[4.5, 8, 11.5].map((y) => shape(`24.5,${y + 1.1} 27.5,${y + 0.1} 30.5,${y}`)),
    shape(
      '3,10 5,8.6 8,8 18,8 18.8,9.1 18,10.2 12.5,10.2 13.6,11.4 12.6,12.6 13.1,13.8 12,15 12.2,16.2 11,17.4 6,17.4 3,16',
      'paper',
    ),
    shape('9.5,12.6 12.6,12.6'),
    shape('9.5,15 12,15'),
    shape('0.6,9.4 3,9.4 3,16.8 0.6,16.8', 'ink'),
  ],
};
