import { Flex, Grid, chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { columnLetters } from '@/core/domain/catalogue/cells';
import { ENCODINGS, SEPARATORS } from '@/core/spreadsheet/dialect';
import type { SheetColumn } from '@/core/spreadsheet/headings';
import type { Dialect } from '@/core/spreadsheet/read-spreadsheet';
import { useLanguage } from '@/hooks/use-language';
import { SelectField } from './select-field';

interface ChoiceProps<Value> {
  label: string;
  hideLabel?: boolean;
  options: readonly { value: Value; label: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { options, onChange, ...field } = props;
  const choose = (index: number): void => options[index] && onChange(options[index].value);
  return (
    <SelectField {...field} onChange={({ target }) => choose(target.selectedIndex)}>
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

interface SheetChoicesProps {
  sheetNames: readonly string[];
  sheet: string | undefined;
  onSheet: (name: string) => void;
  dialect: Dialect | undefined;
  onDialect: (dialect: Dialect) => void;
}

/** How a file is read: which sheet of a workbook, or a text file's encoding and separator. */
export function SheetChoices(props: SheetChoicesProps): ReactNode {
  const { sheetNames, sheet, onSheet, dialect, onDialect } = props;
  const { t } = useLanguage();
  if (!dialect && sheetNames.length < 2) return null;
  return (
    <Grid templateColumns="repeat(auto-fill, minmax(12rem, 1fr))" gap="3">
      {sheetNames.length > 1 && (
        <Choice
          label={t('COLUMNS_SHEET')}
          options={sheetNames.map((name) => ({ value: name, label: name }))}
          value={sheet}
          onChange={onSheet}
        />
      )}
      {dialect && (
        <>
          <Choice
            label={t('COLUMNS_ENCODING')}
            options={ENCODINGS.map((value) => ({ value, label: value.toUpperCase() }))}
            value={dialect.encoding}
            onChange={(encoding) => onDialect({ ...dialect, encoding })}
          />
          <Choice
            label={t('COLUMNS_SEPARATOR')}
            options={SEPARATORS.map((value) => ({ value, label: t(`COLUMNS_SEPARATOR_${value}`) }))}
            value={dialect.separator}
            onChange={(separator) => onDialect({ ...dialect, separator })}
          />
        </>
      )}
    </Grid>
  );
}

interface ColumnMappingProps<Meaning> {
  columns: readonly SheetColumn[];
  /** What a column can mean. "Pass over" is added. */
  meanings: readonly { value: Meaning; label: string }[];
  meaningOf: (column: SheetColumn) => Meaning | 'ignore';
  onChange: (column: SheetColumn, meaning: Meaning | 'ignore') => void;
}

/** Each column of a sheet with a few of its values, and a meaning to correct. */
export function ColumnMapping<Meaning extends string>(
  props: ColumnMappingProps<Meaning>,
): ReactNode {
  const { columns, meanings, meaningOf, onChange } = props;
  const { t } = useLanguage();
  const options = [...meanings, { value: 'ignore' as const, label: t('COLUMNS_IGNORE') }];
  return (
    <chakra.ul aria-label={t('COLUMNS_TITLE')} listStyle="none" divideY="1px">
      {columns.map((column) => {
        const letter = columnLetters(column.index + 1);
        const heading = column.heading || t('COLUMNS_UNHEADED', { letter });
        const meaning = meaningOf(column);
        return (
          <Flex as="li" key={column.index} wrap="wrap" align="center" columnGap="4" py="1.5">
            <chakra.div flex="1 1 12rem" minW={0}>
              <chakra.p fontWeight={meaning === 'ignore' ? 'normal' : 'semibold'} truncate>
                {heading}
              </chakra.p>
              <chakra.p fontSize="sm" color="fg.muted" truncate>
                {column.samples.join('  ·  ') || t('COLUMNS_EMPTY')}
              </chakra.p>
            </chakra.div>
            <chakra.div flex="0 1 22rem" minW={0}>
              <Choice<Meaning | 'ignore'>
                label={t('COLUMNS_MEANING_OF', { heading })}
                hideLabel
                options={options}
                value={meaning}
                onChange={(chosen) => onChange(column, chosen)}
              />
            </chakra.div>
          </Flex>
        );
      })}
    </chakra.ul>
  );
}
