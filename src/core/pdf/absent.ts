/** Stands in for jsPDF's optional renderers in the build. See `vite.shared.ts`. */
export default undefined;
