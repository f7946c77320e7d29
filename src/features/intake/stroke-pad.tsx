import { Box, chakra } from '@chakra-ui/react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import SignaturePad from 'signature_pad';
import { SIGNATURE_BOX, toStroke } from '@/core/domain/consent/signature';
import { useLanguage } from '@/hooks/use-language';

const { width, height } = SIGNATURE_BOX;

interface StrokePadProps {
  strokes: string[];
  onStroke: (stroke: string) => void;
}

/**
 * The canvas holds only the line under the finger. Finished lines are drawn from their stored form,
 * so the client sees what is kept, and turning the tablet loses none.
 */
export function StrokePad({ strokes, onStroke }: StrokePadProps): ReactNode {
  const { t } = useLanguage();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const finish = useEffectEvent(onStroke);

  useEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return undefined;
    const pad = new SignaturePad(canvas, { minDistance: 3, minWidth: 1, maxWidth: 1.5 });
    pad.addEventListener('beginStroke', () => {
      canvas.width = canvas.offsetWidth * devicePixelRatio;
      canvas.height = canvas.offsetHeight * devicePixelRatio;
      canvas.getContext('2d')?.scale(devicePixelRatio, devicePixelRatio);
      pad.penColor = getComputedStyle(canvas).color;
    });
    pad.addEventListener('endStroke', () => {
      const points = pad.toData().at(-1)?.points ?? [];
      if (points.length > 0) finish(toStroke(points, canvas.offsetWidth));
      pad.clear();
    });
    return () => pad.off();
  }, []);

  return (
    <Box position="relative" bg="bg.muted" borderWidth="1px" rounded="md">
      <svg
        role="img"
        aria-label={t('CONSENT_SIGNATURE')}
        viewBox={`0 0 ${width} ${height}`}
        fill="none"
        stroke="currentColor"
        strokeWidth={2.5}
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <line
          x1={30}
          x2={width - 30}
          y1={height - 45}
          y2={height - 45}
          strokeWidth={1}
          opacity={0.35}
        />
        {strokes.map((points, index) => (
          <polyline key={index} points={points} />
        ))}
      </svg>
      <chakra.canvas
        ref={canvasRef}
        aria-hidden
        position="absolute"
        inset="0"
        boxSize="full"
        cursor="crosshair"
      />
    </Box>
  );
}
