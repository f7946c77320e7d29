/** Before a list item goes, gives the focus to its neighbour or else to the page's heading. */
export function passFocusOn(control: HTMLElement): void {
  const item = control.closest('li');
  const neighbour = item?.nextElementSibling ?? item?.previousElementSibling;
  const target = neighbour?.querySelector('button') ?? document.querySelector('h1');
  target?.focus({ preventScroll: true });
}
