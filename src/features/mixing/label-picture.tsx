import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Mark, Piece } from '@/core/pdf/layout/label-pen';
import { BLACK, STROKE } from '@/core/pdf/layout/label-theme';
import { COLOURS, fontFamilyOf, MM_PER_POINT } from '@/core/pdf/layout/theme';

/** About one and a half times life size, at which 6 pt can be read on a screen. */
const REM_PER_MM = 0.36;
const FILLS = { ink: BLACK, paper: COLOURS.paper };

const Paper = chakra('svg', {
  base: { display: 'block', maxW: 'full', borderWidth: '1px', borderRadius: 'sm' },
});

function MarkPicture({ mark }: { mark: Mark }): ReactNode {
  if (mark.kind === 'logo') {
    const { dataUrl, width, height } = mark.logo;
    return <image href={dataUrl} x={mark.left} y={mark.top} width={width} height={height} />;
  }
  if (mark.kind === 'shape') {
    const Outline = mark.fill ? 'polygon' : 'polyline';
    const fill = mark.fill ? FILLS[mark.fill] : 'none';
    return <Outline points={mark.points.join(' ')} fill={fill} stroke={BLACK} />;
  }
  const { text, left, baseline, style, isRightToLeft } = mark;
  return (
    <text
      x={left}
      y={baseline}
      fill={style.colour}
      direction={isRightToLeft ? 'rtl' : 'ltr'}
      textAnchor={isRightToLeft ? 'end' : 'start'}
      style={{ font: `${style.size * MM_PER_POINT}px ${fontFamilyOf(style.font)}` }}
    >
      {`${text} `}
    </text>
  );
}

/** A label or a card, drawn from the same marks as its PDF. */
export function LabelPicture({ piece }: { piece: Piece }): ReactNode {
  const { width, height, marks } = piece;
  return (
    <Paper
      viewBox={`0 0 ${width} ${height}`}
      style={{
        width: `${width * REM_PER_MM}rem`,
        background: COLOURS.paper,
        strokeWidth: STROKE,
        strokeLinejoin: 'round',
        textRendering: 'geometricPrecision',
      }}
    >
      {marks.map((mark, index) => (
        <MarkPicture key={index} mark={mark} />
      ))}
    </Paper>
  );
}
