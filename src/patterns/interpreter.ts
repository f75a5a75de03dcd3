import { draw, SIGNED_UNIT } from "../math/random.ts";
import { LIMITS } from "../schema/limits.ts";
import { quote } from "../schema/problems.ts";
import type { Simulation } from "../world/simulation.ts";
import { Commands } from "./commands.ts";
import { calculate } from "./expression.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import * as Op from "./program.ts";
import type { Run } from "./run.ts";
import { describeAt } from "./source.ts";
import * as Row from "./threads.ts";
import { Threads } from "./threads.ts";

/** What a parameter that was not given comes to, as in libbulletml. */
const ABSENT_PARAMETER = 1;
/** Below its parameters, a call keeps the address to return to, and the base and arity of its caller. */
const FRAME_LENGTH = 3;

/** Runs a thread's commands for one tick. */
export class Interpreter {
  /** Set by `vanish`. The tick's other commands still run. */
  hasVanished = false;

  private readonly sim: Simulation;
  private readonly threads: Threads;
  private readonly commands: Commands;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.threads = sim.use(Threads);
    this.commands = new Commands(sim);
  }

  resume(run: Run, thread: number, course: number): void {
    const { threads, commands } = this;
    const { code, constants, routines } = run.program;
    const at = thread * Row.ROW_LENGTH;
    const stack = threads.stacks[thread];
    let address = threads.rows[at + Row.ADDRESS] | 0;
    let height = threads.rows[at + Row.HEIGHT] | 0;
    let base = threads.rows[at + Row.BASE] | 0;
    let arity = threads.rows[at + Row.ARITY] | 0;
    let depth = threads.rows[at + Row.DEPTH] | 0;
    let given = 0;
    let done = 0;
    commands.begin(run, at, course);

    for (let isAwake = true; isAwake && address !== Op.NOWHERE; ) {
      const operation = code[address];
      const operand = code[address + 1];
      if (operation >= Op.FIRST_COMMAND && ++done >= PATTERN_LIMITS.commandsPerTick) {
        this.fail(run, address, `runs ${done} commands in one tick; does it lack a <wait>?`);
        return;
      }
      address += 2;
      switch (operation) {
        case Op.CONSTANT:
          stack[height++] = constants[operand];
          break;
        case Op.PARAMETER:
          stack[height++] = operand < arity ? stack[base + operand] : ABSENT_PARAMETER;
          break;
        case Op.RANK:
          stack[height++] = run.rank;
          break;
        case Op.RANDOM:
          // `drawFraction`, written out: V8 does not inline it here, and would box its result.
          stack[height++] = (draw(run.key, run.draws) * SIGNED_UNIT + 1) / 2;
          run.draws = (run.draws + 1) | 0;
          break;
        case Op.NEGATE:
          stack[height - 1] = 0 - stack[height - 1];
          break;
        case Op.CALCULATE:
          height--;
          stack[height - 1] = calculate(operand, stack[height - 1], stack[height]);
          break;
        case Op.CHECK:
          if (Math.abs(stack[height - 1]) <= LIMITS.magnitude) break;
          this.fail(run, address - 2, `has an expression that comes to ${stack[height - 1]}`, operand);
          return;
        case Op.TRUNCATE:
          stack[height - 1] = Math.abs(stack[height - 1]) <= LIMITS.magnitude ? Math.trunc(stack[height - 1]) : 0;
          break;
        case Op.SHOT_DIRECTION:
          commands.value = stack[--height];
          commands.setShotDirection(operand);
          break;
        case Op.SHOT_SPEED:
          commands.value = stack[--height];
          commands.setShotSpeed(operand);
          break;
        case Op.FIRE:
          this.handOn(commands.fire(operand), stack, base, arity);
          break;
        case Op.CHANGE_DIRECTION:
        case Op.CHANGE_SPEED:
        case Op.ACCELERATE_X:
        case Op.ACCELERATE_Z:
          commands.value = stack[--height];
          commands.term = stack[--height];
          if (operation === Op.CHANGE_DIRECTION) commands.changeDirection(operand);
          else if (operation === Op.CHANGE_SPEED) commands.changeSpeed(operand);
          else commands.accelerate(operation === Op.ACCELERATE_X ? Row.DRIFT_X : Row.DRIFT_Z, operand);
          break;
        case Op.WAIT:
          threads.rows[at + Row.SLEEP] += Math.max(0, stack[--height]);
          isAwake = threads.rows[at + Row.SLEEP] <= 0;
          break;
        case Op.VANISH:
          this.hasVanished = true;
          break;
        case Op.YIELD:
          isAwake = done === 0;
          break;
        case Op.LOOP:
          if (--stack[height - 1] > 0) address = operand;
          else height--;
          break;
        case Op.ARGUMENTS:
          given = operand;
          break;
        case Op.CALL:
          // With nothing left to come back to, the call takes its caller's place: such a loop can go on for ever.
          if (code[address] === Op.RETURN) move(stack, height - given, base, given);
          else if (++depth < PATTERN_LIMITS.nesting) {
            const frame = height - given;
            for (let spare = 0; spare < FRAME_LENGTH; spare++) stack[height + spare] = 0;
            move(stack, frame, frame + FRAME_LENGTH, given);
            stack[frame] = address;
            stack[frame + 1] = base;
            stack[frame + 2] = arity;
            base = frame + FRAME_LENGTH;
          } else {
            this.fail(run, address - 2, `nests ${depth} deep`);
            return;
          }
          arity = given;
          height = base + arity;
          address = routines[operand].address;
          break;
        default:
          if (depth === 0) address = Op.NOWHERE;
          else {
            depth--;
            height = base - FRAME_LENGTH;
            address = stack[height] | 0;
            base = stack[height + 1] | 0;
            arity = stack[height + 2] | 0;
          }
      }
    }

    const { rows } = threads;
    rows[at + Row.ADDRESS] = address;
    rows[at + Row.HEIGHT] = height;
    rows[at + Row.BASE] = base;
    rows[at + Row.ARITY] = arity;
    rows[at + Row.DEPTH] = depth;
  }

  /** A bullet's actions see the parameters that its `bullet` saw. */
  private handOn(thread: number, stack: readonly number[], base: number, arity: number): void {
    if (thread < 0) return;
    const { rows, stacks } = this.threads;
    for (let at = 0; at < arity; at++) stacks[thread][at] = stack[base + at];
    rows[thread * Row.ROW_LENGTH + Row.HEIGHT] = rows[thread * Row.ROW_LENGTH + Row.ARITY] = arity;
  }

  /** The error waits, like a listener's, until the step is whole. */
  private fail(run: Run, address: number, fault: string, offset?: number): void {
    const { routines, source } = run.program;
    const routine = routines.findLast((each) => each.address <= address) ?? routines[0];
    const place = describeAt(run.file, source.locate(offset ?? routine.offset));
    run.hasFailed = true;
    this.sim.guard(() => {
      throw new Error(`${quote(run.emitterId)} Pattern was stopped: ${place}: ${quote(routine.label)} ${fault}`);
    });
  }
}

/** `copyWithin`, which V8 does not inline. */
function move(stack: number[], from: number, to: number, count: number): void {
  if (to < from) for (let at = 0; at < count; at++) stack[to + at] = stack[from + at];
  else for (let at = count - 1; at >= 0; at--) stack[to + at] = stack[from + at];
}
