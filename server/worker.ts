import { logoCheckTask } from './identity/self-service/logo';
import { serveTasks } from './platform/work/thread';
import { sheetTask } from './records/formulas/sheet-task';
import { effectsTask, regionTask } from './records/insights/figures-task';
import { xliffTask } from './texts/exchange/xliff-task';

serveTasks([effectsTask, logoCheckTask, regionTask, sheetTask, xliffTask]);
