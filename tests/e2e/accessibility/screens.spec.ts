import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures';
import { testWithMail } from '../support/mail-fixture';
import { addPeople, catalogueVisits, peopleVisits } from './back-office-visits';
import { addEarlierWork, consultationVisits, recordVisits } from './consultant-visits';
import { Tour } from './tour';
import { visitorVisits } from './visitor-visits';

const ROUTES = 'src/app/routes';

// Without transitions, no colour is measured half-way.
test.use({ reducedMotion: 'reduce' });
test.describe.configure({ timeout: 600_000 });

test('every route has a visit', () => {
  const declared = readdirSync(ROUTES).flatMap((file) =>
    [...readFileSync(join(ROUTES, file), 'utf8').matchAll(/\bpath: (.+?),/g)].map(([, path]) =>
      path.replaceAll("'", ''),
    ),
  );
  const tours = [visitorVisits, consultationVisits, recordVisits, catalogueVisits, peopleVisits];
  expect(tours.flatMap(Object.keys).toSorted()).toEqual(declared.toSorted());
});

test('a visitor’s screens meet WCAG 2.2 AA', async ({ app, page, server }) => {
  await page.goto('/auth');
  await new Tour({ app, server, alsoInDark: true }).make(visitorVisits);
});

for (const [name, visits] of Object.entries({
  consultation: consultationVisits,
  records: recordVisits,
})) {
  test(`the screens of a consultant’s ${name} meet WCAG 2.2 AA`, async ({ app, server }) => {
    const consultant = await server.addAccount();
    await addEarlierWork(server, consultant);
    await app.signIn(consultant);
    await app.waitUntilReadyForOffline();
    await new Tour({ app, server, alsoInDark: true }).make(visits);
  });
}

test('the catalogue’s screens meet WCAG 2.2 AA', async ({ app, server }) => {
  await app.signIn(server.admin);
  await new Tour({ app, server }).make(catalogueVisits);
});

testWithMail('the other back-office screens meet WCAG 2.2 AA', async ({ app, server }) => {
  await addPeople(server);
  await app.signIn(server.admin);
  await new Tour({ app, server }).make(peopleVisits);
});
