import { saveBatch } from '@/contract/batches';
import { changeSalon } from '../changes/salon-write';
import { route } from '../http/route';
import { storeBatch } from './stored';

export default [
  route(saveBatch, (call) => changeSalon(call, null, (write) => storeBatch(write, call.body))),
];
