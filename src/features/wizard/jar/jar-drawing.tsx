import { chakra } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { sumVolumes } from '@/core/domain/volume';
import { layerHeights, type Layer } from './layers';

const GLASS =
  'M38 30h124v6c0 7 20 7 20 26v92a22 22 0 0 1-22 22H40a22 22 0 0 1-22-22V62c0-19 20-19 20-26z';
const INSIDE =
  'M44 30h112v7c0 11 20 10 20 26v88a17 17 0 0 1-17 17H41a17 17 0 0 1-17-17V63c0-16 20-15 20-26z';
const FLOOR = 168;
const FULL_HEIGHT = 106;
const BRIM = FLOOR - FULL_HEIGHT;
/** How far above the maximum the jar can show a level. */
const MAX_LEVEL = 1.28;
const TICKS = [0.25, 0.5, 0.75].map((part) => `M164 ${FLOOR - part * FULL_HEIGHT}h12`).join('');
const LID_RIDGES = Array.from({ length: 15 }, (_, index) => `M${44 + index * 8} 13v12`).join('');

const Drawing = chakra('svg', {
  base: {
    flexShrink: 0,
    '& .shadow': { fill: 'fg', opacity: 0.07 },
    '& .glass': { fill: 'bg', stroke: 'border.strong', strokeWidth: 1.5 },
    '& .layer': { transition: 'transform 350ms ease-out' },
    '& .scale': { stroke: 'border.strong' },
    '& .brim': { stroke: 'accent', strokeWidth: 1.5, strokeDasharray: '5 4' },
    '& .lid': { fill: 'accent' },
    '& .ridges': { stroke: 'accent.contrast', opacity: 0.22, strokeWidth: 1.5 },
    '&[data-overfull=true] :is(.brim, .glass)': { stroke: 'danger' },
  },
});

interface JarDrawingProps {
  layers: readonly Layer[];
  maximum: number;
  width: string;
}

/** The jar in section. It is decoration: the text beside it says the same. */
export function JarDrawing({ layers, maximum, width }: JarDrawingProps): ReactNode {
  const clip = useId();
  const total = sumVolumes(layers);
  const volumes = layers.map((layer) => layer.volume);
  const heights = layerHeights(volumes, Math.max(maximum, total / MAX_LEVEL));
  // Each layer is a sheet that rises from below the floor, behind the layers under it.
  const sheets = layers
    .map((layer, index) => ({
      ...layer,
      level: heights.slice(0, index + 1).reduce((sum, height) => sum + height, 0),
    }))
    .reverse();

  return (
    <Drawing viewBox="0 0 200 184" aria-hidden w={width} data-overfull={total > maximum}>
      <clipPath id={clip}>
        <path d={INSIDE} />
      </clipPath>
      <ellipse className="shadow" cx="100" cy="177" rx="88" ry="6" />
      <path className="glass" d={GLASS} />
      <g clipPath={`url(#${clip})`}>
        {sheets.map(({ productId, colour, level }) => (
          <rect
            key={productId}
            className="layer"
            y={FLOOR}
            width="200"
            height={FLOOR}
            fill={colour}
            style={{ transform: `translateY(${-level * FULL_HEIGHT}px)` }}
          />
        ))}
      </g>
      <rect x="33" y="74" width="7" height="76" rx="3.5" fill="#fff" opacity="0.4" />
      <path className="scale" d={TICKS} />
      <path className="brim" d={`M8 ${BRIM}h184`} />
      <rect className="lid" x="32" y="6" width="136" height="26" rx="6" />
      <path className="ridges" d={LID_RIDGES} />
    </Drawing>
  );
}
