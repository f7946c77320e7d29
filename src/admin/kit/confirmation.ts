export { Confirmation } from '@/ui/confirmation';
