import type { Actor } from '#core/accounts';
import { DONE } from '#core/contract/values';
import type { Deps } from '#core/platform/deps';

interface Call<Input> {
  context: { deps: Deps; actor: Actor };
  input: Input;
}

type UseCase<Input, Output> = (deps: Deps, actor: Actor, input: Input) => Promise<Output>;

/** A route that answers with what its use case returns. */
export function answerWith<Input, Output>(useCase: UseCase<Input, Output>) {
  return ({ context, input }: Call<Input>) => useCase(context.deps, context.actor, input);
}

/** A route whose use case has nothing to return. */
export function carryOut<Input>(useCase: UseCase<Input, unknown>) {
  return async ({ context, input }: Call<Input>) => {
    await useCase(context.deps, context.actor, input);
    return DONE;
  };
}
