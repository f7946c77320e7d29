/** TrueType files, each as base 64 or as a string of bytes: jsPDF reads both. */
export interface PdfFonts {
  regular: string;
  medium: string;
}
