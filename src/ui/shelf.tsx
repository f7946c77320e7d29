import { chakra, type HTMLChakraProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

const PAINTS = {
  '& *': { stroke: 'accent', strokeWidth: 1.5, strokeLinecap: 'round', strokeLinejoin: 'round' },
  '& .dark': { fill: 'accent' },
  '& .green': { fill: 'accent.subtle' },
  '& .amber': { fill: 'warning.subtle' },
  '& .paper': { fill: 'bg.surface' },
};

const LEAF = 'M0 0c3-9 12-12 21-11C19-2 10 3 0 0Z';
const LEAVES = [
  '44 58) rotate(-5',
  '43 48) rotate(-115',
  '45 38) rotate(-15',
  '46 28) rotate(-110',
  '49 18) rotate(-40',
];

/** An apothecary's shelf: a sprig, a dropper, the jar, a bottle and a mortar. Decoration only. */
export function Shelf(props: HTMLChakraProps<'svg'>): ReactNode {
  return (
    <chakra.svg viewBox="0 -8 360 132" fill="none" aria-hidden css={PAINTS} {...props}>
      <path d="M46 112C42 80 42 44 49 18" />
      {LEAVES.map((place) => (
        <path key={place} className="green" d={LEAF} transform={`translate(${place})`} />
      ))}
      <path d="M37 70h16m-14 0v14c-22 9-17 36-3 36h18c14 0 19-27-3-36V70" />

      <path className="dark" d="M97 54V40a5 5 0 0 1 10 0v14h4v10H93V54Z" />
      <rect className="amber" x="84" y="64" width="36" height="56" rx="9" />
      <path className="paper" d="M84 84h36v22H84Zm11 11h14" />

      <rect className="dark" x="143" y="42" width="68" height="14" rx="4" />
      <rect className="paper" x="136" y="56" width="82" height="64" rx="15" />
      <path className="green" d="M136 75h82v11h-82Z" />
      <path className="amber" d="M136 86h82v19q0 15-15 15h-52q-15 0-15-15Z" />

      <rect className="amber" x="246" y="14" width="14" height="12" rx="2" />
      <path className="dark" d="M245 26h16v14q11 5 11 17v56q0 7-7 7h-24q-7 0-7-7V57q0-12 11-17Z" />
      <rect className="paper" x="239" y="68" width="28" height="36" rx="3" />
      <path className="green" d={LEAF} transform="translate(246 95) rotate(-25)" />

      <path className="paper" d="m312 92 22-29a4 4 0 0 1 7 5l-16 24Z" />
      <path className="green" d="M287 90h54q0 19-16 25l3 5h-28l3-5q-16-6-16-25Z" />
      <path d="M8 120h344" />
    </chakra.svg>
  );
}
