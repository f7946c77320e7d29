import type { SchemaKit } from '../schema-kit';

// The starter's cautions carry no slug, so those that pass are known by their shipped names.
export const up = ({ run }: SchemaKit): Promise<void> =>
  run(`
    alter table cautions add column passes integer not null default 0;
    update cautions set passes = 1 where exists (
      select 1 from translations
      where translations.key = 'caution.' || cautions.id || '.name' and translations.value in (
        'Pregnancy', 'Ciąża', 'Schwangerschaft', 'Embarazo',
        'Breastfeeding', 'Karmienie piersią', 'Stillzeit', 'Lactancia',
        'Treatment with prescription retinoids', 'Leczenie retinoidami na receptę', 'Behandlung mit verschreibungspflichtigen Retinoiden', 'Tratamiento con retinoides con receta',
        'Child under 3', 'Dziecko poniżej 3 lat', 'Kind unter 3 Jahren', 'Menor de 3 años'
      )
    );
  `);
