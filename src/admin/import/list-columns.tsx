import { chakra } from '@chakra-ui/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { columnKey, MEANINGS, type Columns, type Meaning } from '@/core/contract/column-meanings';
import { readListLayout, type ListLayout } from '@/core/contract/product-lists';
import type { SheetColumn } from '@/core/spreadsheet/headings';
import type { Dialect } from '@/core/spreadsheet/read-spreadsheet';
import { isRefusal } from '@/device/api/errors';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Card } from '@/ui/card';
import { ColumnMapping, SheetChoices } from '@/ui/column-mapping';
import { SelectField } from '@/ui/select-field';
import { Loaded } from '../kit/loaded';
import { ImportReview, Refusal } from './import-review';
import { FILE_DEADLINE_MS as deadlineMs, type ChosenFile, type ImportOptions } from './use-import';

interface ListColumnsProps {
  file: ChosenFile;
  options: ImportOptions;
}

/** The step between a product list and its preview: how it is read, and what its columns mean. */
export function ListColumns({ file, options }: ListColumnsProps): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const [reading, setReading] = useState<Partial<Dialect> & { sheet?: string }>({});
  const [corrections, setCorrections] = useState<Columns>({});
  const [currency, setCurrency] = useState<string>();
  const [appliedWith, setAppliedWith] = useState<ImportOptions>();
  const isApplied = appliedWith === options;
  const query = { ...reading, locale: options.locale };
  const layout = useQuery({
    queryKey: ['import layout', file.id, query],
    queryFn: () => api.call(readListLayout, { query, body: file.content, deadlineMs }),
    placeholderData: keepPreviousData,
    refetchOnReconnect: false,
    enabled: !isApplied,
  });
  if (isRefusal(layout.error, 'INVALID')) {
    return (
      <>
        <Refusal faults={layout.error.body.errorDataList} />
        <SheetChoices
          sheetNames={[]}
          sheet={undefined}
          onSheet={() => {}}
          dialect={
            /\.xlsx$/i.test(file.name)
              ? undefined
              : { encoding: 'utf-8', separator: 'comma', ...reading }
          }
          onDialect={setReading}
        />
      </>
    );
  }

  const show = ({ sheets, sheet, dialect, columns, regions }: ListLayout): ReactNode => {
    const meanings = [
      ...MEANINGS.map((value) => ({ value, label: t(`MEANING_${value}`) })),
      ...regions.map(({ id, name }) => ({
        value: `price:${id}` as const,
        label: t('MEANING_PRICE_IN', { region: name }),
      })),
    ];
    const meaningOf = (column: SheetColumn): Meaning => {
      const known = columns.find(({ index }) => index === column.index);
      const remembered = [...meanings, { value: 'ignore' as const }].find(
        ({ value }) => value === known?.remembered,
      );
      const corrected = new Map(Object.entries(corrections)).get(columnKey(column));
      return corrected ?? remembered?.value ?? known?.guess ?? 'ignore';
    };
    // Scores that were guessed go without saying: hundreds of them would not fit an address.
    const stated = columns.filter((each) => each.guess !== 'score' || meaningOf(each) !== 'score');
    const chosen = {
      ...options,
      ...reading,
      sheet,
      currency,
      columns: JSON.stringify(
        Object.fromEntries(stated.map((each) => [columnKey(each), meaningOf(each)])),
      ),
    };
    return (
      <>
        {!isApplied && (
          <Card display="flex" flexDirection="column" gap="3">
            <chakra.h3 textStyle="subheading">{t('COLUMNS_TITLE')}</chakra.h3>
            <chakra.p color="fg.muted">{t('IMPORT_COLUMNS_HELP')}</chakra.p>
            <SheetChoices
              sheetNames={sheets}
              sheet={sheet}
              onSheet={(name) => setReading({ sheet: name })}
              dialect={dialect}
              onDialect={setReading}
            />
            <chakra.div maxH="38rem" overflowY="auto" position="relative" px="1">
              <ColumnMapping<Meaning>
                columns={columns}
                meanings={meanings}
                meaningOf={meaningOf}
                onChange={(column, meaning) =>
                  setCorrections({ ...corrections, [columnKey(column)]: meaning })
                }
              />
            </chakra.div>
            {columns.some((each) => meaningOf(each).startsWith('price')) && (
              <SelectField
                label={t('IMPORT_CURRENCY')}
                value={currency ?? ''}
                onChange={({ target }) => setCurrency(target.value || undefined)}
              >
                <option value="">{t('IMPORT_CURRENCY_USUAL')}</option>
                {Intl.supportedValuesOf('currency').map((code) => (
                  <option key={code}>{code}</option>
                ))}
              </SelectField>
            )}
          </Card>
        )}
        {!layout.isPlaceholderData && (
          <ImportReview
            key={JSON.stringify(chosen)}
            file={file}
            options={chosen}
            onApplied={() => setAppliedWith(options)}
          />
        )}
      </>
    );
  };
  return <Loaded query={layout}>{show}</Loaded>;
}
