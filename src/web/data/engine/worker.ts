import { expose } from 'comlink';
import { Database } from '../storage/database.ts';
import { tasksOn } from './tasks.ts';

expose(tasksOn(new Database()));
