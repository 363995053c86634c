import { addDays, dayNumber, weekdayOfDay } from '../../domain/time/calendar.ts';
import { dayLabel } from '../../domain/time/clock-labels.ts';
import type { Store } from '../../domain/generated/order-api.ts';
import { describeDayHours } from '../../domain/time/hours.ts';
import { WEEKDAY_NAMES } from '../../domain/time/open-status.ts';
import { Card } from '../../ui/page.tsx';
import styles from './info.module.css';

const NOTICE_DAYS = 60;

/** The coming week on the store's own calendar, and the closed dates that follow it. */
export function StoreHours({ store: { today, hours, closed_dates, opening_status } }: { store: Store }) {
  const week = Array.from({ length: 7 }, (_, days) => addDays(today, days));
  const closures = closed_dates.filter((date) => date >= today && date < addDays(today, NOTICE_DAYS)).sort();
  return (
    <Card className={styles.card}>
      <h2>{opening_status === 'temporarily_closed' ? 'Usual Hours' : 'Hours'}</h2>
      <table className={styles.hours}>
        <tbody>
          {week.map((date) => {
            const weekday = weekdayOfDay(dayNumber(date));
            return (
              <tr key={date} aria-current={date === today ? 'date' : undefined}>
                <th scope="row">{date === today ? 'Today' : WEEKDAY_NAMES[weekday]}</th>
                <td>{closed_dates.includes(date) ? 'Closed' : describeDayHours(hours[weekday])}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {closures.length > 0 && (
        <p className={styles.note}>Closed all day: {closures.map((date) => dayLabel(date, today)).join(', ')}</p>
      )}
    </Card>
  );
}
