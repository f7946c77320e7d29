import { expect, type Locator } from '@playwright/test';

/** A form in a page or a dialog, by its labels. */
export class FormPage {
  readonly root: Locator;

  constructor(root: Locator) {
    this.root = root;
  }

  field(label: string) {
    return this.root.getByLabel(label, { exact: true });
  }

  async fill(values: Record<string, string>) {
    for (const [label, value] of Object.entries(values)) await this.field(label).fill(value);
  }

  async fillNewPassword(password: string, repeated = password) {
    await this.fill({ 'New password': password, 'Repeat the password': repeated });
  }

  async press(name: string) {
    await this.root.getByRole('button', { name, exact: true }).click();
  }

  async expectError(label: string, text: RegExp) {
    await expect(this.field(label)).toHaveAccessibleDescription(text);
  }

  async expectFailure(text: string) {
    await expect(this.root.getByRole('alert').filter({ hasText: text })).toBeVisible();
  }
}
