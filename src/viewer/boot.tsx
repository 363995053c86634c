// The entry of the page that `npm run dev` serves at /charts. No build includes it.
import '@vitejs/plugin-react/preamble';
import '@fontsource-variable/figtree/index.css';
import './viewer.css';
import { createRoot } from 'react-dom/client';
import { Viewer } from './viewer.tsx';

createRoot(document.getElementById('viewer') as HTMLElement).render(<Viewer />);
