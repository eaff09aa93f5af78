<!-- The build has Lucide's icons draw through this. Lucide's own frame, with every attribute reactive, is slow to make. -->
<script lang="ts">
  import { mergedShapes, type IconShape } from './icon-shapes.ts';

  /** An icon heeds no other props. Its size and colour come from the text around it. */
  type Props = {
    icon: { node: IconShape[] };
    fill?: string;
    strokeWidth?: number;
    'aria-label'?: string;
  };
  let { icon, fill = 'none', strokeWidth = 2, 'aria-label': label }: Props = $props();

  function draw(svg: SVGSVGElement): void {
    for (const [tag, attributes] of mergedShapes(icon.node)) {
      const shape = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
      for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
    }
  }
</script>

<svg
  class="lucide"
  viewBox="0 0 24 24"
  {fill}
  stroke="currentColor"
  stroke-width={strokeWidth}
  stroke-linecap="round"
  stroke-linejoin="round"
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
  {@attach draw}
></svg>
