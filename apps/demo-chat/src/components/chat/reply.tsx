import type { ReactNode } from 'react';
import { ManagerApproval, OwnApproval } from './approval-card.tsx';
import { Markdown } from './markdown.tsx';
import { type DeskMessage, openApprovals } from './messages.ts';
import { ToolCall } from './tool-call.tsx';
import type { Assistant } from './use-assistant.ts';

interface ReplyProps {
  message: DeskMessage;
  /** Whether it is still streaming. */
  live: boolean;
  onAnswer: Assistant['answer'];
}

export function Reply({ message, live, onAnswer }: ReplyProps): ReactNode {
  const unfinished = openApprovals(message).length > 0 ? 'waiting' : live ? 'running' : 'stopped';

  return message.parts.map((part, place) => {
    // Parts are only ever appended, so a part's place is its identity.
    const key = `${message.id}:${place}`;
    if (part.type === 'text') return <Markdown key={key} text={part.text} />;
    if (part.type === 'data-approval') return <ManagerApproval key={key} state={part.data.state} />;
    if (part.type !== 'dynamic-tool') return null;
    // Beddel puts a question for the chat's owner into a tool part of its own.
    if (part.toolCallId.startsWith('bdl_')) return <OwnApproval key={key} part={part} onAnswer={onAnswer} />;
    return <ToolCall key={key} part={part} runId={message.id} unfinished={unfinished} />;
  });
}
