// The default theme, with a few rules of our own.
import './style.css';

export { default } from 'vitepress/theme';
