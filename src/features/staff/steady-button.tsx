import { Component, createRef, type ComponentPropsWithoutRef, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import styles from './ticket.module.css';

/** About as long as it takes to see a change and hold back a finger. */
const SETTLE_MS = 600;

type Props = Omit<ComponentPropsWithoutRef<typeof Button>, 'onClick' | 'className'> & { onClick: () => void };

/**
 * Takes no tap just after it has appeared or moved, since that tap was aimed at what stood there before. A class,
 * because no hook can measure the page before a change.
 */
export class SteadyButton extends Component<Props, { isSettled: boolean }> {
  override state = { isSettled: false };
  private readonly button = createRef<HTMLButtonElement>();
  private timer?: ReturnType<typeof setTimeout>;

  private place(): string {
    const { x = 0, y = 0 } = this.button.current?.getBoundingClientRect() ?? {};
    return `${Math.round(x)} ${Math.round(y)}`;
  }

  private settle(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.setState({ isSettled: true }), SETTLE_MS);
    if (this.state.isSettled) this.setState({ isSettled: false });
  }

  override componentDidMount(): void {
    this.settle();
  }

  override getSnapshotBeforeUpdate(): string {
    return this.place();
  }

  override componentDidUpdate(_props: Props, _state: unknown, before: string): void {
    if (this.place() !== before) this.settle();
  }

  override componentWillUnmount(): void {
    clearTimeout(this.timer);
  }

  override render(): ReactNode {
    const { onClick, 'aria-disabled': isDisabled, ...look } = this.props;
    const isHeld = Boolean(isDisabled) || !this.state.isSettled;
    return (
      <Button
        {...look}
        className={styles.steady}
        ref={this.button}
        aria-disabled={isHeld || undefined}
        onClick={isHeld ? undefined : onClick}
      />
    );
  }
}
