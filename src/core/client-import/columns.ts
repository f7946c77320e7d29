import { foldForSearch } from '@/core/domain/search';
import { headingKey } from '@/core/spreadsheet/headings';

export const CLIENT_COLUMNS = [
  'name',
  'firstName',
  'lastName',
  'phone',
  'email',
  'birthDate',
  'notes',
] as const;
export type ClientColumn = (typeof CLIENT_COLUMNS)[number];

// In English, German, Polish and Spanish, without accents or spaces. The first that fits counts.
const HEADINGS: [ClientColumn, RegExp][] = [
  ['name', /^((full|client|customer|kunden)?name|client[ea]?|customer|kund(e|in)|klient(ka)?)$/],
  ['name', /^(vorundnachname|imiei?nazwisko|nazwiskoi?imie|nombre(completo|yapellidos))$/],
  ['firstName', /^(firstname|givenname|forename|vorname|imie|nombre)$/],
  ['lastName', /^(lastname|surname|familyname|nachname|familienname|nazwisko|.*apellidos?\d?)$/],
  ['email', /^(e?mail(address|adresse)?|adresemail|correo(electronico)?)\d?$/],
  [
    'phone',
    /phone|telefon|^(mobile?(number|nummer|nr)?|handy(nummer|nr)?|cell|tel(nr|kom)?|komorka|movil|festnetz)\d?$/,
  ],
  [
    'birthDate',
    /^(birth(day|date)|dateofbirth|dob|geburts(tag|datum)|geb(datum)?|dataur(odzenia)?|urodziny|(fechade)?nacimiento|cumpleanos)$/,
  ],
  [
    'notes',
    /^(notes?$|notas?$|notiz|notatk|comment|comentario|kommentar|remark|bemerkung|anmerkung|uwagi|observacion)/,
  ],
  // What a salon knows about health must reach a reader, and never be passed over.
  [
    'notes',
    /all?erg|caution|precaucion|vorsicht|przeciwwskaz|medica|medika|^leki$|unvertraglich|avoid|meid|unika|evita/,
  ],
  ['notes', /uczul|chorob|disease|illness|enfermedad|krank|[ck]ontraindi[ck]/],
];

export function columnOf(heading: string): ClientColumn | undefined {
  const key = headingKey(foldForSearch(heading.replace(/\(.*\)/, '')));
  return HEADINGS.find(([, pattern]) => pattern.test(key))?.[0];
}
